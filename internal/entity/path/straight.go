package path

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// Stride is a straight walk on level ground.
type Stride struct {
	From, To      geom.Vec
	Width, Height int // in cells
	InWater       bool
}

// Free reports whether every cell along the walk has room and a floor.
func (s *Stride) Free(blocks block.Source) bool {
	way := s.To.Sub(s.From)
	at, last := s.From.Block(), s.To.Block()
	if way.FlatLenSq() < 1e-8 || !s.standsAt(blocks, at, s.Width+2) {
		return false
	}
	stepX, nextX, everyX := crossings(s.From.X, way.X)
	stepZ, nextZ, everyZ := crossings(s.From.Z, way.Z)
	for (last.X-at.X)*stepX > 0 || (last.Z-at.Z)*stepZ > 0 {
		if nextX < nextZ {
			at.X, nextX = at.X+stepX, nextX+everyX
		} else {
			at.Z, nextZ = at.Z+stepZ, nextZ+everyZ
		}
		if !s.standsAt(blocks, at, s.Width) {
			return false
		}
	}
	return true
}

// crossings says, for one axis, which way a walk leaves its cell, after what share of its length, and how often from then on.
func crossings(from, way float64) (step int, first, every float64) {
	within := from - math.Floor(from)
	switch {
	case way > 0:
		return 1, (1 - within) / way, 1 / way
	case way < 0:
		return -1, within / -way, 1 / -way
	}
	return 0, math.Inf(1), 0
}

func (s *Stride) standsAt(blocks block.Source, centre geom.BlockPos, width int) bool {
	way, corner := s.To.Sub(s.From), centre.Add(-width/2, 0, -width/2)
	for x := range width {
		for z := range width {
			pos := corner.Add(x, 0, z)
			offset := pos.Centre().Sub(s.From)
			behind := float64(offset.X*way.X)+float64(offset.Z*way.Z) < 0
			if !behind && !s.standsIn(blocks, pos) {
				return false
			}
		}
	}
	return true
}

func (s *Stride) standsIn(blocks block.Source, pos geom.BlockPos) bool {
	floor := blocks.Block(pos.Side(geom.Down))
	if floor == 0 || floor.IsLava() || floor.IsWater() && !s.InWater {
		return false
	}
	for y := range s.Height {
		if !Passable(blocks, pos.Add(0, y, 0)) {
			return false
		}
	}
	return true
}
