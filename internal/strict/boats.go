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
	passed map[geom.BlockPos][]passage // oldest first
	latest int                         // the end of the last of those
}

// passage is a place that a boat has come to or left. A client may have it on its way until it applies a tick.
type passage struct {
	at    geom.Vec
	until int
}

// ShowBoat records a place of a boat that is sent in a tick. It holds until HideBoat.
func (c *Changes) ShowBoat(now int, at geom.Vec) {
	b := &c.boats
	if b.shown == nil {
		b.shown, b.passed = map[geom.ChunkPos][]geom.Vec{}, map[geom.BlockPos][]passage{}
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

func (b *boats) pass(now int, at geom.Vec) {
	const chaseTicks, mostInCell = 10, 16
	b.latest = now + chaseTicks
	earlier := b.passed[at.Block()]
	if len(earlier) == mostInCell {
		earlier = slices.Delete(earlier, 0, 1)
	}
	b.passed[at.Block()] = append(earlier, passage{at, b.latest})
}

func (b *boats) forget(tick int) {
	maps.DeleteFunc(b.passed, func(_ geom.BlockPos, list []passage) bool { return list[len(list)-1].until <= tick })
}

// mayShowBoat reports whether the client may have one in a region.
func (t *Terrain) mayShowBoat(region geom.Box) bool {
	near, b := region.Shrink(-boatError), &t.changes.boats
	overlaps := func(boat geom.Box) bool { return boat.Overlaps(&near) }
	onItsWay := func(geom.Box) bool { return true }
	return t.world.MeetsBoat(near) || b.anyShown(near, overlaps) || b.anyPassed(t.sequence.Applied(), region, onItsWay)
}

// showsBoatBeside reports whether one of the client's boats may reach into a region, and is clear of a player.
func (t *Terrain) showsBoatBeside(region, player geom.Box) bool {
	inner, b := player.Shrink(boatError), &t.changes.boats
	beside := func(boat geom.Box) bool { return boat.Overlaps(&region) && !boat.Overlaps(&inner) }
	return t.world.MeetsBoat(region) && !t.world.MeetsBoat(inner) || b.anyShown(region, beside) || b.anyPassed(t.sequence.Applied(), region, beside)
}

// anyShown tests the boats around a region, where they were last sent.
func (b *boats) anyShown(region geom.Box, matches func(geom.Box) bool) bool {
	reach := region.Grow(boatWidth/2, 0, boatWidth/2)
	lo, hi := reach.Min.Chunk(), reach.Max.Chunk()
	for x := lo.X; x <= hi.X; x++ {
		for z := lo.Z; z <= hi.Z; z++ {
			for _, at := range b.shown[geom.ChunkPos{X: x, Z: z}] {
				if matches(geom.BoxAt(at, boatWidth, boatHeight)) {
					return true
				}
			}
		}
	}
	return false
}

// anyPassed tests the places around a region that a client which has applied a tick may still have a boat at.
func (b *boats) anyPassed(tick int, region geom.Box, matches func(geom.Box) bool) bool {
	const sideways, upOrDown = 2, 1 // half a boat, and its way between two updates
	if b.latest <= tick {
		return false
	}
	for pos := range region.Grow(sideways, upOrDown, sideways).Cells() {
		for _, p := range b.passed[pos] {
			if p.until > tick && matches(geom.BoxAt(p.at, boatWidth, boatHeight)) {
				return true
			}
		}
	}
	return false
}
