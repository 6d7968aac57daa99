package entity

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"mc47/internal/prefetch"
)

// minSlots is the least size of a table.
const minSlots = 16

// squareSeed keeps players from choosing squares that share a slot.
var squareSeed = [2]uint64{rand.Uint64(), rand.Uint64()}

// squareTable holds the lists of a grid. Unlike a map's, a square's place in it is known
// without reading it, and so can be fetched ahead. At least half of its slots are free.
type squareTable struct {
	slots []squareSlot // a power of two
	used  int
	kept  []squareSlot // only while it is rebuilt
}

type squareSlot struct {
	square  square
	members []*Entity // nil if the slot is free
}

func newSquareTable() squareTable { return squareTable{slots: make([]squareSlot, minSlots)} }

// home is the first slot that a square may have.
func (t *squareTable) home(at square) int {
	const scatter = 0x9E3779B97F4A7C15
	place := uint64(uint32(at.x))<<32 | uint64(uint32(at.z))
	hi, lo := bits.Mul64(place^squareSeed[0], at.sort^squareSeed[1])
	return int((hi ^ lo) * scatter >> 32 & uint64(len(t.slots)-1))
}

// find returns the square's slot, or the free one that it would take.
func (t *squareTable) find(at square) *squareSlot {
	for i := t.home(at); ; i = (i + 1) & (len(t.slots) - 1) {
		slot := &t.slots[i]
		if slot.members == nil || slot.square == at {
			return slot
		}
	}
}

func (t *squareTable) prefetch(at square) { prefetch.Of(&t.slots[t.home(at)]).Fetch() }

// add gives a list to a square that has none.
func (t *squareTable) add(at square, members []*Entity) *squareSlot {
	if 2*t.used >= len(t.slots) {
		t.keep(func(squareSlot) bool { return true })
	}
	slot := t.find(at)
	*slot = squareSlot{at, members}
	t.used++
	return slot
}

// keep forgets all squares but the wanted ones, and leaves room for half as many again.
func (t *squareTable) keep(wanted func(squareSlot) bool) {
	for _, slot := range t.slots {
		if slot.members != nil && wanted(slot) {
			t.kept = append(t.kept, slot)
		}
	}
	t.used = len(t.kept)
	size := max(minSlots, 1<<bits.Len(uint(3*t.used)))
	if size > len(t.slots) || 8*size < len(t.slots) {
		t.slots = make([]squareSlot, size)
	} else {
		clear(t.slots)
	}
	for _, slot := range t.kept {
		*t.find(slot.square) = slot
	}
	t.kept = slices.Delete(t.kept, 0, len(t.kept))
}
