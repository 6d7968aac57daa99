// Package random is Java's standard generator, and the ways in which vanilla
// seeds it for terrain.
package random

import (
	"math"

	"mc47/internal/geom"
)

const (
	multiplier = 0x5DEECE66D
	increment  = 11
	stateMask  = 1<<48 - 1
)

// Stream gives the numbers that java.util.Random would.
type Stream struct{ state uint64 }

// New starts a stream.
func New(seed int64) *Stream { return &Stream{(uint64(seed) ^ multiplier) & stateMask} }

// State tells how far the stream has come.
func (r *Stream) State() uint64 { return r.state }

func (r *Stream) bits(n uint) uint32 {
	r.state = (r.state*multiplier + increment) & stateMask
	return uint32(r.state >> (48 - n))
}

// Int draws 32 bits.
func (r *Stream) Int() int32 { return int32(r.bits(32)) }

// Intn draws from 0 to n-1. n must be positive.
func (r *Stream) Intn(n int) int {
	bound := uint32(n)
	if bound&(bound-1) == 0 {
		return int(uint64(bound) * uint64(r.bits(31)) >> 31)
	}
	for {
		u := r.bits(31)
		value := u % bound
		if u-value+bound-1 <= math.MaxInt32 {
			return int(value)
		}
	}
}

// Float draws from 0 up to 1.
func (r *Stream) Float() float32 { return float32(float32(r.bits(24)) / (1 << 24)) }

// Double draws from 0 up to 1.
func (r *Stream) Double() float64 {
	high := uint64(r.bits(26))
	return float64(float64(high<<27+uint64(r.bits(27))) / (1 << 53))
}

// Long draws 64 bits.
func (r *Stream) Long() int64 {
	high := int64(r.Int())
	return high<<32 + int64(r.Int())
}

// Heads tosses a coin.
func (r *Stream) Heads() bool { return r.bits(1) == 1 }

// OneIn is true once in n times.
func (r *Stream) OneIn(n int) bool { return r.Intn(n) == 0 }

// Spread draws from 1-n to n-1, most often near 0.
func (r *Stream) Spread(n int) int {
	first := r.Intn(n)
	return first - r.Intn(n)
}

// Side draws a horizontal face.
func (r *Stream) Side() geom.Face { return geom.Horizontals[r.Intn(4)] }

// Pick draws one of the choices.
func Pick[T any](r *Stream, choices ...T) T { return choices[r.Intn(len(choices))] }

// Weighted draws one of the choices, each as often as its weight says.
func Weighted[T any](r *Stream, choices []T, weight func(T) int) T {
	total := 0
	for _, choice := range choices {
		total += weight(choice)
	}
	left, i := r.Intn(total), 0
	for ; left >= weight(choices[i]); i++ {
		left -= weight(choices[i])
	}
	return choices[i]
}
