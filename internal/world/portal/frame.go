// Package portal has the geometry of Nether portals: their frames, the way from one to
// another, and the search that finds or builds the other end.
package portal

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// The sizes of the space within a frame.
const (
	minWidth  = 2
	minHeight = 3
	maxSide   = 21
)

// The metadata of a portal block says along which axis its plane lies.
const (
	alongX = 1
	alongZ = 2
)

// A plane is the space within a frame.
type plane struct {
	corner        geom.BlockPos // at the bottom
	along         geom.Face     // from the corner: west or south
	width, height int
	lit           int // how many of its cells are portal
}

func alongOf(meta int) geom.Face {
	if meta&3 == alongZ {
		return geom.South
	}
	return geom.West
}

func stateAlong(along geom.Face) block.State {
	if along == geom.North || along == geom.South {
		return block.Portal.With(alongZ)
	}
	return block.Portal.With(alongX)
}

func offset(pos geom.BlockPos, toward geom.Face, cells int) geom.BlockPos {
	step := toward.Step()
	return pos.Add(step.X*cells, step.Y*cells, step.Z*cells)
}

func (p *plane) cell(column, row int) geom.BlockPos {
	return offset(p.corner, p.along, column).Add(0, row, 0)
}

// A survey reads a world's blocks, and notes whether any was not loaded.
type survey struct {
	world      *world.World
	incomplete bool
}

func (s *survey) block(pos geom.BlockPos) block.State {
	state := s.world.Block(pos)
	if state == 0 && s.world.Column(pos.Chunk()) == nil {
		s.incomplete = true
	}
	return state
}

func (s *survey) obsidian(pos geom.BlockPos) bool { return s.block(pos).Is(block.Obsidian) }

func isOpen(state block.State) bool {
	return state == 0 || state.Is(block.Fire) || state.Is(block.Portal)
}

// openRun counts the open cells from one on, up to one more than a frame can have.
func (s *survey) openRun(from geom.BlockPos, toward geom.Face) (cells int) {
	for cells <= maxSide && isOpen(s.block(offset(from, toward, cells))) {
		cells++
	}
	return cells
}

// measure finds the plane that has a cell, and reports whether a whole frame surrounds it.
func (s *survey) measure(pos geom.BlockPos, along geom.Face) (p plane, framed bool) {
	bottom := pos.Add(0, 1-s.openRun(pos, geom.Down), 0)
	p.corner, p.along = offset(bottom, along, 1-s.openRun(bottom, along.Opposite())), along
	p.width, p.height = s.openRun(p.corner, along), s.openRun(p.corner, geom.Up)
	if p.width < minWidth || p.height < minHeight || max(p.width, p.height) > maxSide || pos.Y >= p.corner.Y+p.height {
		return p, false
	}
	for row := range p.height {
		if !s.obsidian(p.cell(-1, row)) || !s.obsidian(p.cell(p.width, row)) {
			return p, false
		}
	}
	for column := range p.width {
		if !s.obsidian(p.cell(column, -1)) || !s.obsidian(p.cell(column, p.height)) {
			return p, false
		}
		for row := range p.height {
			state := s.block(p.cell(column, row))
			if !isOpen(state) {
				return p, false
			}
			if state.Is(block.Portal) {
				p.lit++
			}
		}
	}
	return p, true
}

// Light fills the frame around a new fire, and reports whether there is one.
func Light(w *world.World, fire geom.BlockPos) bool {
	for _, along := range [...]geom.Face{geom.West, geom.South} {
		s := survey{world: w}
		p, framed := s.measure(fire, along)
		if !framed || p.lit > 0 {
			continue
		}
		for column := range p.width {
			for row := range p.height {
				w.SetBlockQuietly(p.cell(column, row), stateAlong(along))
			}
		}
		return true
	}
	return false
}

// Broken reports whether a portal block is known to lack its frame, or some of the portal.
func Broken(w *world.World, pos geom.BlockPos, state block.State) bool {
	s := survey{world: w}
	p, framed := s.measure(pos, alongOf(state.Meta()))
	return !s.incomplete && (!framed || p.lit < p.width*p.height)
}
