package strict

import (
	"maps"
	"slices"

	"mc47/internal/geom"
)

const (
	boatWidth, boatHeight = 1.5, 0.6
	// boatError is how far from its place a client may show a boat that lies still.
	boatError = 0.25
)

// boats is where clients have been told that there are some. The server's own may have moved on, or sunk.
type boats struct {
	shown  map[geom.ChunkPos][]geom.Vec
	passed map[geom.BlockPos]int // the tick up to which one may be on its way there
	latest int                   // of those
}

// ShowBoat records a place of a boat that is sent in a tick. It holds until HideBoat.
func (c *Changes) ShowBoat(now int, at geom.Vec) {
	b := &c.boats
	if b.shown == nil {
		b.shown, b.passed = map[geom.ChunkPos][]geom.Vec{}, map[geom.BlockPos]int{}
	}
	b.shown[at.Chunk()] = append(b.shown[at.Chunk()], at)
	b.pass(now, at)
}

// HideBoat takes back a ShowBoat. Clients that are behind still have the boat there.
func (c *Changes) HideBoat(now int, at geom.Vec) {
	b, chunk := &c.boats, at.Chunk()
	i := slices.Index(b.shown[chunk], at)
	if i < 0 {
		return
	}
	b.shown[chunk] = slices.Delete(b.shown[chunk], i, i+1)
	if len(b.shown[chunk]) == 0 {
		delete(b.shown, chunk)
	}
	b.pass(now, at)
}

// pass records a place that a boat has come to or left. Clients take some ticks to follow.
func (b *boats) pass(now int, at geom.Vec) {
	const chaseTicks = 10
	b.latest = now + chaseTicks
	b.passed[at.Block()] = b.latest
}

func (b *boats) forget(tick int) {
	maps.DeleteFunc(b.passed, func(_ geom.BlockPos, until int) bool { return until <= tick })
}

// mayShowBoat reports whether the client may have one in a region.
func (t *Terrain) mayShowBoat(region geom.Box) bool {
	near, b := region.Shrink(-boatError), &t.changes.boats
	return t.world.MeetsBoat(near) || b.shownIn(near) || b.passedAfter(t.sequence.Applied(), region)
}

func (b *boats) shownIn(region geom.Box) bool {
	overlaps := func(at geom.Vec) bool {
		box := geom.BoxAt(at, boatWidth, boatHeight)
		return box.Overlaps(&region)
	}
	reach := region.Grow(boatWidth/2, 0, boatWidth/2)
	lo, hi := reach.Min.Chunk(), reach.Max.Chunk()
	for x := lo.X; x <= hi.X; x++ {
		for z := lo.Z; z <= hi.Z; z++ {
			if slices.ContainsFunc(b.shown[geom.ChunkPos{X: x, Z: z}], overlaps) {
				return true
			}
		}
	}
	return false
}

func (b *boats) passedAfter(tick int, region geom.Box) bool {
	const sideways, upOrDown = 2, 1 // half a boat, and its way between two updates
	if b.latest <= tick {
		return false
	}
	for pos := range region.Grow(sideways, upOrDown, sideways).Cells() {
		if b.passed[pos] > tick {
			return true
		}
	}
	return false
}
