// Package physics moves bodies among blocks exactly as vanilla 1.8.9 does. It
// serves both the server and models of the client, and knows nothing of health,
// sounds or packets.
package physics

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Space is the blocks that bodies move among. One goroutine may use it at a time.
type Space struct {
	block.Source
	Border *geom.Border
	// Lacks reports the columns that a client has not been sent. It is nil on the server.
	Lacks func(geom.ChunkPos) bool
	// Bodies may be nil.
	Bodies Bodies
	// Version, if there is one, changes whenever a block does. It spares reading cells again.
	Version *uint64

	air    air
	found  []geom.Box
	nobody Body
}

// Bodies knows the entities that are in the way.
type Bodies interface {
	AppendObstacles(boxes []geom.Box, b *Body, region geom.Box) []geom.Box
}

// obstacles returns the collision boxes that overlap a region, as they are for
// one body. The result is valid until the next call.
func (s *Space) obstacles(b *Body, region geom.Box) []geom.Box {
	s.findBlocks(b, region)
	if s.Bodies != nil {
		s.found = s.Bodies.AppendObstacles(s.found, b, region)
	}
	return s.found
}

func (s *Space) findBlocks(b *Body, region geom.Box) {
	s.found = s.found[:0]
	lo, hi := region.Min.Block().Add(0, -1, 0), region.Max.Block() // fences reach up into the cell above their own
	fenced := b.fencedIn(s.Border, lo, hi)
	if !fenced && s.upToAir(&region) {
		hi.Y = min(hi.Y, int(s.air.cells.Min.Y)-1)
	}
	for pos := range geom.Cells(lo, hi) {
		state := s.Block(pos)
		if fenced && !s.Border.Holds(pos) {
			state = block.Stone.With(0)
		}
		if state == 0 || b.StoppedBy == AllEntities && state.Is(block.LilyPad) { // a boat cuts through
			continue
		}
		if state.Is(block.PistonExtension) {
			s.keepMoving(pos, &region)
			continue
		}
		s.keepOverlapping(state.Collision(s.Source, pos), pos.Corner(), &region)
	}
}

// MovingBlocks is a source that knows the boxes of the blocks that pistons move.
type MovingBlocks interface {
	MovingBox(geom.BlockPos) (geom.Box, bool)
}

func (s *Space) keepMoving(pos geom.BlockPos, region *geom.Box) {
	moving, known := s.Source.(MovingBlocks)
	if !known {
		return
	}
	box, solid := moving.MovingBox(pos)
	if solid && box.Overlaps(region) {
		s.found = append(s.found, box)
	}
}

// keepOverlapping handles corners, which stay in registers where whole boxes would be copied about.
func (s *Space) keepOverlapping(shape []geom.Box, at geom.Vec, region *geom.Box) {
	for i := range shape {
		lo, hi := shape[i].Min.Add(at), shape[i].Max.Add(at)
		if lo.Below(region.Max) && region.Min.Below(hi) {
			s.found = append(s.found, geom.Box{Min: lo, Max: hi})
		}
	}
}

// Obstacles lists what would stop the body in a region, until the space is next used.
func (s *Space) Obstacles(b *Body, region geom.Box) []geom.Box { return s.obstacles(b, region) }

// Clear reports whether a region is free of what would stop the body.
func (s *Space) Clear(b *Body, region geom.Box) bool { return len(s.obstacles(b, region)) == 0 }

// ClearOfBlocks is Clear, whatever entities are there.
func (s *Space) ClearOfBlocks(b *Body, region geom.Box) bool {
	s.findBlocks(b, region)
	return len(s.found) == 0
}

// MeetsBoat reports whether there is a boat in a region.
func (s *Space) MeetsBoat(region geom.Box) bool {
	s.found = s.found[:0]
	if s.Bodies != nil {
		s.found = s.Bodies.AppendObstacles(s.found, &s.nobody, region)
	}
	return len(s.found) > 0
}

// Touches reports whether any cell that the box touches matches.
func (s *Space) Touches(box geom.Box, matches func(block.State) bool) bool {
	if s.inAir(&box) {
		return matches(0)
	}
	for pos := range box.Cells() {
		if matches(s.Block(pos)) {
			return true
		}
	}
	return false
}
