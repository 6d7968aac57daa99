package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
)

// Anchored reports whether a block is held, by the rule that was measured on vanilla.
func (s *Set) Anchored(pos geom.BlockPos, state block.State) bool {
	side := state.Anchor()
	return state.HeldBy(s.Beside(pos, side), side)
}

func (s *Set) canStay(pos geom.BlockPos, state block.State) bool {
	stays := s.Row(state).Stays
	if stays != nil {
		return stays(s, pos, state)
	}
	return s.Anchored(pos, state)
}

// Loose reports whether a block has lost its support.
func (s *Set) Loose(pos geom.BlockPos, state block.State) bool {
	return !s.canStay(pos, state) && s.Surrounded(pos)
}

// CheckSupport pops a loose block off.
func (s *Set) CheckSupport(pos geom.BlockPos, state block.State) {
	if s.Loose(pos, state) {
		s.PopOff(pos, state)
	}
}

// WhileSupported makes a plant's random tick begin with a look at its soil.
func WhileSupported(tick Hook) Hook {
	return func(s *Set, pos geom.BlockPos, state block.State) {
		if s.Loose(pos, state) {
			s.PopOff(pos, state)
		} else {
			tick(s, pos, state)
		}
	}
}

// Falling is the row of a block that falls, some ticks after it has lost its floor.
func Falling(delay int) Block {
	wait := func(s *Set, pos geom.BlockPos, state block.State) { s.World.Schedule(pos, state.ID(), delay, 0) }
	return Block{Added: wait, NeighbourChanged: OnAnyUpdate(wait), ScheduledTick: (*Set).fall}
}

func letsFall(below block.State) bool {
	return below == Air || below.Is(block.Fire) || below.Kind().Liquid
}

// fall leaves the block where it is: the entity's first update removes it. Near
// unloaded chunks, as is the gravel of new ground, it lands at once, as in vanilla.
func (s *Set) fall(pos geom.BlockPos, state block.State) {
	const reach = 2 // chunks
	if !letsFall(s.Beside(pos, geom.Down)) {
		return
	}
	for near := range pos.Chunk().Around(reach) {
		if s.World.Column(near) == nil {
			s.landAtOnce(pos, state)
			return
		}
	}
	object.SpawnFallingBlock(s.Level, pos, state)
}

func (s *Set) landAtOnce(pos geom.BlockPos, state block.State) {
	if !s.World.SetBlock(pos, Air) {
		return
	}
	for pos.Y > 0 && letsFall(s.Beside(pos, geom.Down)) {
		pos.Y--
	}
	if pos.Y > 0 {
		s.World.SetBlock(pos, state)
	}
}
