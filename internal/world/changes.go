package world

import (
	"iter"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// ManyCells is the number of changes in a chunk from which clients get whole sections.
const ManyCells = 64

// Change is what has happened to one chunk since the last TakeChanges.
type Change struct {
	Chunk    geom.ChunkPos
	Cells    []geom.BlockPos // distinct, in order of first change, at most ManyCells
	Sections uint16
}

// Write is a new state in a cell.
type Write struct {
	Pos        geom.BlockPos
	Old, State block.State
}

// Resend has a cell and its block entity sent with the next changes.
func (w *World) Resend(pos geom.BlockPos) {
	c := w.find(pos.Chunk())
	if c == nil || !Holds(pos) {
		return
	}
	if c.change == nil {
		c.change = &Change{Chunk: c.Pos}
		w.changed = append(w.changed, c)
	}
	c.change.Sections |= 1 << (pos.Y >> 4)
	if len(c.change.Cells) < ManyCells && !slices.Contains(c.change.Cells, pos) {
		c.change.Cells = append(c.change.Cells, pos)
	}
}

// TakeChanges visits the changed chunks in order of first change, and forgets them.
func (w *World) TakeChanges() iter.Seq[Change] {
	return func(yield func(Change) bool) {
		wanted := true
		for _, c := range w.changed {
			wanted = wanted && yield(*c.change)
			c.change = nil
		}
		w.changed = slices.Delete(w.changed, 0, len(w.changed))
	}
}
