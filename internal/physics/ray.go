package physics

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// maxRayCells is how many cells vanilla lets a ray pass through.
const maxRayCells = 200

// BlockHit is where a ray meets a block.
type BlockHit struct {
	geom.Hit
	Pos geom.BlockPos
}

// Shape gives the boxes of a block that a ray can hit, such as block.State.Outline.
type Shape func(block.State, block.Source, geom.BlockPos) []geom.Box

// Ray finds the first block whose shape the segment crosses.
func (s *Space) Ray(from, to geom.Vec, shape Shape) (BlockHit, bool) {
	pos, last := from.Block(), to.Block()
	for range maxRayCells {
		hit, ok := nearestHit(shape(s.Block(pos), s.Source, pos), pos, from, to)
		if ok || pos == last {
			return BlockHit{hit, pos}, ok
		}
		stepX, tx := nextBoundary(pos.X, last.X, from.X, to.X)
		stepY, ty := nextBoundary(pos.Y, last.Y, from.Y, to.Y)
		stepZ, tz := nextBoundary(pos.Z, last.Z, from.Z, to.Z)
		switch {
		case tx < ty && tx < tz:
			pos.X += stepX
		case ty < tz:
			pos.Y += stepY
		default:
			pos.Z += stepZ
		}
	}
	return BlockHit{}, false
}

// nextBoundary says, for one axis, which way the ray leaves a cell and after
// what share of its length.
func nextBoundary(cell, last int, from, to float64) (step int, t float64) {
	switch {
	case last > cell:
		return 1, (float64(cell+1) - from) / (to - from)
	case last < cell:
		return -1, (float64(cell) - from) / (to - from)
	}
	return 0, math.Inf(1)
}

func nearestHit(boxes []geom.Box, pos geom.BlockPos, from, to geom.Vec) (nearest geom.Hit, found bool) {
	for _, box := range boxes {
		hit, ok := box.Offset(pos.Corner()).Intercept(from, to)
		if ok && (!found || hit.Point.DistSq(from) < nearest.Point.DistSq(from)) {
			nearest, found = hit, true
		}
	}
	return nearest, found
}
