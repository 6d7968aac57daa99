package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineTrapdoors(t *behaviour.Table) {
	t.Define(block.Trapdoor, behaviour.Block{Activate: swingTrapdoor, NeighbourChanged: updateTrapdoor})
	t.Define(block.IronTrapdoor, behaviour.Block{Activate: behaviour.TakeClick, NeighbourChanged: updateTrapdoor})
}

func swingTrapdoor(s *behaviour.Set, c behaviour.Click) bool {
	swing(s, c, c.Pos, c.State)
	return true
}

// updateTrapdoor has no memory of power, so any source nearby shuts one that was opened by hand.
func updateTrapdoor(s *behaviour.Set, pos geom.BlockPos, state block.State, by block.ID) {
	powered := s.Powered(pos)
	if s.Loose(pos, state) {
		s.PopOff(pos, state)
	} else if powered || s.IsSource(by) {
		swingByPower(s, pos, state, powered)
	}
}
