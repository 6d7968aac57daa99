package world

import "mc47/internal/geom"

// probeBatch is how many cells are fetched from memory together.
const probeBatch = 64

// probe is a cell that is about to be looked at.
type probe struct {
	chunk *loaded
	pos   geom.BlockPos
}

// prefetchProbes takes each step toward the blocks for all of a batch before the next step.
// Each is a cache miss, and so they overlap.
func prefetchProbes(batch []probe) {
	for _, p := range batch {
		p.chunk.Column.PrefetchLink(p.pos.Y)
	}
	for _, p := range batch {
		p.chunk.Column.PrefetchSection(p.pos.Y)
	}
	for _, p := range batch {
		p.chunk.Column.PrefetchCells(p.pos.X, p.pos.Y, p.pos.Z)
	}
}
