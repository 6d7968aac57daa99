package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// diode is the row that repeaters and comparators share. The low bits of their
// metadata say where the rear is. update is for one that is still supported.
func diode(update behaviour.Hook, power func(*behaviour.Set, geom.BlockPos, block.State) int) behaviour.Block {
	offer := func(s *behaviour.Set, pos geom.BlockPos, state block.State, to geom.Face) int {
		if to != frontOf(state) {
			return 0
		}
		return power(s, pos, state)
	}
	changed := func(s *behaviour.Set, pos geom.BlockPos, state block.State, _ block.ID) {
		if s.Loose(pos, state) {
			s.PopOff(pos, state)
			notifyWide(s, pos, state)
		} else {
			update(s, pos, state)
		}
	}
	return behaviour.Block{Added: notifyFront, Removed: notifyFront, NeighbourChanged: changed, Weak: offer, Strong: offer}
}

func rearOf(diode block.State) geom.Face  { return block.Headings[diode.Meta()&3] }
func frontOf(diode block.State) geom.Face { return rearOf(diode).Opposite() }

func isRepeater(state block.State) bool {
	return state.Is(block.UnpoweredRepeater) || state.Is(block.PoweredRepeater)
}

func isDiode(state block.State) bool {
	return isRepeater(state) || state.Is(block.UnpoweredComparator) || state.Is(block.PoweredComparator)
}

func notifyFront(s *behaviour.Set, pos geom.BlockPos, diode block.State) {
	front := pos.Side(frontOf(diode))
	s.World.Notify(front, diode.ID())
	s.World.NotifyNeighboursExcept(front, diode.ID(), rearOf(diode))
}

// rearPower takes a wire's level however the wire points.
func rearPower(s *behaviour.Set, pos geom.BlockPos, diode block.State) int {
	return max(s.PowerFrom(pos, rearOf(diode)), wireLevel(s.Beside(pos, rearOf(diode))))
}

// diodePowerFrom is what a repeater or a comparator on one side feeds a cell.
func diodePowerFrom(s *behaviour.Set, pos geom.BlockPos, side geom.Face) int {
	if !isDiode(s.Beside(pos, side)) {
		return 0
	}
	return s.StrongPowerFrom(pos, side)
}

// feedsDiode reports whether the block in front is another that does not point
// straight back. Such a one switches first, so that a chain or a lock sees it in time.
func feedsDiode(s *behaviour.Set, pos geom.BlockPos, diode block.State) bool {
	ahead := s.Beside(pos, frontOf(diode))
	return isDiode(ahead) && rearOf(ahead) != frontOf(diode)
}
