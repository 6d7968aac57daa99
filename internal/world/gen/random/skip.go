package random

import "math"

// A leap takes some steps at once. It works on the state shifted to the top of
// 64 bits, where it needs no mask.
type leap struct{ times, plus uint64 }

// leaps[i] takes i+1 steps.
var leaps = func() (table [256]leap) {
	l := leap{times: 1}
	for i := range table {
		l = leap{l.times * multiplier, l.plus*multiplier + increment<<16}
		table[i] = l
	}
	return table
}()

// Skip is up to 256 calls of Intn(n), for a fraction of their cost: no leap has
// to wait for the one before.
func (r *Stream) Skip(count, n int) {
	// Intn draws again after one of the last few numbers, which must be noticed.
	lastFair := uint64(math.MaxInt32-(1<<31)%int64(n))<<33 | (1<<33 - 1)
	start := r.state << 16
	end := start
	for _, l := range leaps[:count] {
		end = start*l.times + l.plus
		if end > lastFair {
			for range count {
				r.Intn(n)
			}
			return
		}
	}
	r.state = end >> 16
}
