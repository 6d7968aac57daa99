package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// FullPower is the highest level of power.
const FullPower = 15

// Power is never stored in conductors. It is worked out when a block asks, which
// a block does only when it is updated.

// IsSource reports whether a block can give power, whether or not it does now.
func (s *Set) IsSource(id block.ID) bool { return s.Row(id.With(0)).Weak != nil }

// Powered reports whether a cell receives power from any neighbour.
func (s *Set) Powered(pos geom.BlockPos) bool {
	for _, side := range geom.Faces {
		if s.PowerFrom(pos, side) > 0 {
			return true
		}
	}
	return false
}

// PowerIgnoring is the most that a cell receives from a neighbour, if one kind of
// block offered nothing. Wire asks so about all but wire.
func (s *Set) PowerIgnoring(pos geom.BlockPos, ignored block.ID) (level int) {
	for _, side := range geom.Faces {
		level = max(level, s.received(pos, side, ignored))
	}
	return level
}

// PowerFrom is what a cell receives from its neighbour on one side.
func (s *Set) PowerFrom(pos geom.BlockPos, side geom.Face) int {
	return s.received(pos, side, block.Air)
}

// StrongPowerFrom is the strong power that the neighbour on one side offers a cell.
func (s *Set) StrongPowerFrom(pos geom.BlockPos, side geom.Face) int {
	return s.strong(pos, side, block.Air)
}

// Signal is what a comparator reads from a cell, if its block can be read at all.
func (s *Set) Signal(pos geom.BlockPos) (level int, readable bool) {
	signal := s.Row(s.World.Block(pos)).Signal
	if signal == nil {
		return 0, false
	}
	return signal(s, pos), true
}

// PoweringFloor is the row of a source that offers a level to all sides, and strongly to the block below.
func PoweringFloor(level func(*Set, geom.BlockPos, block.State) int) Block {
	return Block{
		Weak: func(s *Set, pos geom.BlockPos, state block.State, _ geom.Face) int { return level(s, pos, state) },
		Strong: func(s *Set, pos geom.BlockPos, state block.State, to geom.Face) int {
			if to != geom.Down {
				return 0
			}
			return level(s, pos, state)
		},
	}
}

func (s *Set) received(pos geom.BlockPos, side geom.Face, ignored block.ID) int {
	from := pos.Side(side)
	state := s.World.Block(from)
	if state.Kind().NormalCube {
		return s.conducted(from, ignored)
	}
	weak := s.Row(state).Weak
	if weak == nil || state.Is(ignored) {
		return 0
	}
	return weak(s, from, state, side.Opposite())
}

// conducted is the highest strong power that a conductor is offered.
func (s *Set) conducted(pos geom.BlockPos, ignored block.ID) (level int) {
	for _, side := range geom.Faces {
		level = max(level, s.strong(pos, side, ignored))
	}
	return level
}

func (s *Set) strong(pos geom.BlockPos, side geom.Face, ignored block.ID) int {
	from := pos.Side(side)
	state := s.World.Block(from)
	strong := s.Row(state).Strong
	if strong == nil || state.Is(ignored) {
		return 0
	}
	return strong(s, from, state, side.Opposite())
}
