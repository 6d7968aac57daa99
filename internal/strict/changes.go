package strict

import (
	"maps"

	"mc47/internal/geom"
)

// Changes remembers in which tick cells last changed. The zero value is empty.
type Changes struct {
	cells  map[geom.BlockPos]int
	chunks map[geom.ChunkPos]int
	latest int

	strokes    map[geom.BlockPos]strokes
	lastStroke int
}

// Note records a change.
func (c *Changes) Note(now int, pos geom.BlockPos) {
	if c.cells == nil {
		c.cells, c.chunks = map[geom.BlockPos]int{}, map[geom.ChunkPos]int{}
	}
	chunk := pos.Chunk()
	c.cells[pos], c.chunks[chunk], c.latest = max(c.cells[pos], now), max(c.chunks[chunk], now), max(c.latest, now)
}

// Forget drops the changes up to a tick.
func (c *Changes) Forget(tick int) {
	c.forgetStrokes(tick)
	if c.latest <= tick {
		c.cells, c.chunks = nil, nil
		return
	}
	maps.DeleteFunc(c.cells, func(_ geom.BlockPos, at int) bool { return at <= tick })
	maps.DeleteFunc(c.chunks, func(_ geom.ChunkPos, at int) bool { return at <= tick })
}

func (c *Changes) after(tick int, pos geom.BlockPos) bool {
	return c.latest > tick && c.cells[pos] > tick
}

// anyAfter reports whether a chunk that a region touches has changed after a tick.
func (c *Changes) anyAfter(tick int, region geom.Box) bool {
	lo, hi := region.Min.Chunk(), region.Max.Chunk()
	for x := lo.X; x <= hi.X && c.latest > tick; x++ {
		for z := lo.Z; z <= hi.Z; z++ {
			if c.chunks[geom.ChunkPos{X: x, Z: z}] > tick {
				return true
			}
		}
	}
	return false
}
