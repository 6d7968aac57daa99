package strict

import (
	"maps"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// Changes remembers what clients that are behind still have of a world. The zero value is empty.
type Changes struct {
	cells  map[geom.BlockPos][]version // oldest first
	chunks map[geom.ChunkPos]int       // the tick of the last change
	latest int
	sent   int      // the last tick whose changes have gone out
	author *Terrain // of the client whose click is being handled

	strokes    map[geom.BlockPos]strokes
	lastStroke int
	boats      boats
}

// version is the state that a client has in a cell until it applies a tick.
type version struct {
	until int
	state block.State
}

// Note records a change, unless no move could feel it.
func (c *Changes) Note(now int, pos geom.BlockPos, old, state block.State) {
	if !isFelt(old) && !isFelt(state) {
		return
	}
	if c.cells == nil {
		c.cells, c.chunks = map[geom.BlockPos][]version{}, map[geom.ChunkPos]int{}
	}
	c.latest = max(now, c.sent+1)
	c.chunks[pos.Chunk()] = c.latest
	versions := c.cells[pos]
	if len(versions) == 0 || versions[len(versions)-1].until != c.latest {
		c.cells[pos] = append(versions, version{c.latest, old})
	}
	if c.author != nil {
		c.author.foresee(c.latest, pos, state)
	}
}

func isFelt(b block.State) bool {
	return len(b.Variant().Collision) > 0 || b.Kind().Shape != "" || b.Kind().BlocksMovement || slowsFalls(b)
}

// Sent notes that a tick's changes have gone out. Later ones wait for the next.
func (c *Changes) Sent(now int) { c.sent = now }

// Forget drops the changes up to a tick.
func (c *Changes) Forget(tick int) {
	c.forgetStrokes(tick)
	c.boats.forget(tick)
	if c.latest <= tick {
		c.cells, c.chunks = nil, nil
		return
	}
	maps.DeleteFunc(c.chunks, func(_ geom.ChunkPos, at int) bool { return at <= tick })
	for pos, versions := range c.cells {
		c.cells[pos] = slices.DeleteFunc(versions, func(v version) bool { return v.until <= tick })
	}
	maps.DeleteFunc(c.cells, func(_ geom.BlockPos, versions []version) bool { return len(versions) == 0 })
}

// since lists the states that a cell has had from a tick on, but for the present one.
func (c *Changes) since(tick int, pos geom.BlockPos) []version {
	if c.latest <= tick {
		return nil
	}
	versions := c.cells[pos]
	first, _ := slices.BinarySearchFunc(versions, tick+1, func(v version, until int) int { return v.until - until })
	return versions[first:]
}

func (c *Changes) after(tick int, pos geom.BlockPos) bool { return len(c.since(tick, pos)) > 0 }

// anyAfter reports whether a chunk that a region touches has changed after a tick.
func (c *Changes) anyAfter(tick int, region geom.Box) bool {
	if c.latest <= tick {
		return false
	}
	lo, hi := region.Min.Chunk(), region.Max.Chunk()
	for x := lo.X; x <= hi.X; x++ {
		for z := lo.Z; z <= hi.Z; z++ {
			if c.chunks[geom.ChunkPos{X: x, Z: z}] > tick {
				return true
			}
		}
	}
	return false
}
