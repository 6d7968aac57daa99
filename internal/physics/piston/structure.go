// Package piston works out what a piston moves, and how a moving block shoves and stops
// bodies. Clients do both by themselves, so it serves the server and the model client.
package piston

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// MaxMoved is how many blocks a piston can move.
const MaxMoved = 12

// The bits of metadata above the facing.
const (
	ExtendedBit = 8 // of a piston
	StickyBit   = 8 // of a head or a moving block
)

// The actions of a piston's block event.
const (
	Extend uint8 = iota
	Retract
)

// Is reports whether a block is a piston of either kind.
func Is(state block.State) bool { return state.Is(block.Piston) || state.Is(block.StickyPiston) }

// Facing is the way that a piston or its head points.
func Facing(state block.State) geom.Face { return geom.Face(state.Valid().Meta() & 7) }

// Part is a head or a moving block with the facing and the stickiness of a piston.
func Part(id block.ID, of block.State) block.State {
	if of.Is(block.StickyPiston) {
		return id.With(int(Facing(of)) | StickyBit)
	}
	return id.With(int(Facing(of)))
}

// World is the blocks around a piston.
type World interface {
	block.Source
	// MayMove reports whether the border and the world's limits let a block go from a cell to another.
	MayMove(from, to geom.BlockPos) bool
}

// Movable reports whether a cell holds a block that would move one way, and not break.
func Movable(w World, pos geom.BlockPos, forward geom.Face) bool {
	state := w.Block(pos)
	return state != 0 && !breaks(state) && !stuck(w, pos, forward)
}

func breaks(state block.State) bool { return state.Kind().PistonMobility == block.BreaksWhenPushed }

func stuck(w World, pos geom.BlockPos, forward geom.Face) bool {
	state := w.Block(pos)
	kind := state.Kind()
	switch {
	case !w.MayMove(pos, pos.Side(forward)):
		return true
	case Is(state):
		return state.HasBit(ExtendedBit)
	case breaks(state):
		return false
	}
	return state.Is(block.Obsidian) || kind.Hardness < 0 || kind.PistonMobility == block.Immovable || kind.BlockEntity != ""
}

// Structure is what one stroke moves and breaks. Contraptions depend on the order of both lists.
type Structure struct {
	Moved, Broken []geom.BlockPos
	Forward       geom.Face

	world  World
	piston geom.BlockPos
}

// Gather lists what a piston would push or pull, and reports whether it can.
func Gather(w World, piston geom.BlockPos, facing geom.Face, pushes bool) (Structure, bool) {
	s := Structure{Forward: facing, world: w, piston: piston}
	start := piston.Side(facing)
	if !pushes {
		s.Forward, start = facing.Opposite(), start.Side(facing)
	}
	if breaks(w.Block(start)) {
		s.Broken = append(s.Broken, start)
		return s, true
	}
	possible := !stuck(w, start, s.Forward) && s.addLine(start)
	for i := 0; possible && i < len(s.Moved); i++ {
		possible = s.branch(s.Moved[i])
	}
	return s, possible
}

func (s *Structure) joins(pos geom.BlockPos) bool {
	return pos != s.piston && Movable(s.world, pos, s.Forward)
}

func (s *Structure) isSlime(pos geom.BlockPos) bool { return s.world.Block(pos).Is(block.Slime) }

// branch adds what sticks to the sides of a slime block.
func (s *Structure) branch(pos geom.BlockPos) (possible bool) {
	if !s.isSlime(pos) {
		return true
	}
	for _, side := range geom.Faces {
		if side != s.Forward && side != s.Forward.Opposite() && !s.addLine(pos.Side(side)) {
			return false
		}
	}
	return true
}

// addLine adds a block, the tail that slime drags behind it, and all that it pushes.
func (s *Structure) addLine(from geom.BlockPos) (possible bool) {
	if !s.joins(from) || slices.Contains(s.Moved, from) {
		return true
	}
	first, back := len(s.Moved), s.Forward.Opposite()
	s.Moved = append(s.Moved, from)
	for rear := from; len(s.Moved) <= MaxMoved && s.isSlime(rear) && s.joins(rear.Side(back)); {
		rear = rear.Side(back)
		s.Moved = slices.Insert(s.Moved, first, rear)
	}
	for ahead := from.Side(s.Forward); len(s.Moved) <= MaxMoved; ahead = ahead.Side(s.Forward) {
		listed, state := slices.Index(s.Moved, ahead), s.world.Block(ahead)
		switch {
		case listed >= 0:
			return s.mergeLine(first, listed)
		case state == 0:
			return true
		case ahead == s.piston || stuck(s.world, ahead, s.Forward):
			return false
		case breaks(state):
			s.Broken = append(s.Broken, ahead)
			return true
		}
		s.Moved = append(s.Moved, ahead)
	}
	return false
}

// mergeLine puts the line that begins at one index before the listed block that it has run into.
func (s *Structure) mergeLine(first, met int) (possible bool) {
	added := len(s.Moved) - first
	s.Moved = slices.Concat(s.Moved[:met], s.Moved[first:], s.Moved[met:first])
	for i := 0; i <= met+added; i++ {
		if !s.branch(s.Moved[i]) {
			return false
		}
	}
	return true
}
