package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Bits of the metadata of leaves. Only those that are suspect and not permanent
// look for a log, so leaves decay only after a log or leaves near them have gone.
const (
	permanentBit = 4
	suspectBit   = 8
)

const leafReach = 4 // steps through leaves to a log

func defineLogsAndLeaves(t *behaviour.Table) {
	suspectWithin := func(radius int) behaviour.Hook {
		return func(s *behaviour.Set, pos geom.BlockPos, _ block.State) { suspectLeaves(s, pos, radius) }
	}
	for _, id := range block.Where(block.State.IsLog) {
		t.Define(id, behaviour.Block{Removed: suspectWithin(leafReach)})
	}
	for _, id := range block.Where(block.State.IsLeaves) {
		t.Define(id, behaviour.Block{Removed: suspectWithin(1), RandomTick: decay, Idle: cannotDecay})
	}
}

func suspectLeaves(s *behaviour.Set, pos geom.BlockPos, radius int) {
	for at := range geom.Cells(pos.Add(-radius, -radius, -radius), pos.Add(radius, radius, radius)) {
		state := s.World.Block(at)
		if state.IsLeaves() && !state.HasBit(suspectBit) {
			s.World.SetBlockUnseen(at, state.FlipBit(suspectBit))
		}
	}
}

func cannotDecay(state block.State) bool {
	return !state.HasBit(suspectBit) || state.HasBit(permanentBit)
}

func decay(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if reachesLog(s, pos) {
		s.World.SetBlockUnseen(pos, state.FlipBit(suspectBit))
	} else {
		s.PopOff(pos, state)
	}
}

// reachesLog searches outward through leaves, one step further in each round.
func reachesLog(s *behaviour.Set, from geom.BlockPos) bool {
	const width = 2*leafReach + 1
	var seen [width][width][width]bool
	found := append(make([]geom.BlockPos, 0, 128), from)
	for step, next := 0, 0; step < leafReach; step++ {
		for end := len(found); next < end; next++ {
			for _, side := range geom.Faces {
				at := found[next].Side(side)
				state, visited := s.World.Block(at), &seen[at.X-from.X+leafReach][at.Y-from.Y+leafReach][at.Z-from.Z+leafReach]
				if state.IsLog() {
					return true
				}
				if state.IsLeaves() && !*visited {
					*visited, found = true, append(found, at)
				}
			}
		}
	}
	return false
}
