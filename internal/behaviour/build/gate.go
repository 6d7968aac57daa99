package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineGates(t *behaviour.Table) {
	for _, id := range block.Where(block.State.IsGate) {
		t.Define(id, behaviour.Block{Floats: true, Activate: swingGate, NeighbourChanged: powerGate})
	}
}

// swingGate opens a gate away from the player.
func swingGate(s *behaviour.Set, c behaviour.Click) bool {
	state, heading := c.State, block.Heading(c.Player.Yaw)
	if !state.HasBit(openBit) && block.Headings[state.Meta()&3] == block.Headings[heading].Opposite() {
		state = state.WithMeta(state.Meta()&^3 | heading)
	}
	swing(s, c, c.Pos, state)
	return true
}

func powerGate(s *behaviour.Set, pos geom.BlockPos, state block.State, by block.ID) {
	const poweredBit = 8
	powered := s.Powered(pos)
	if powered != state.HasBit(poweredBit) && (powered || s.IsSource(by)) {
		swingByPower(s, pos, state.FlipBit(poweredBit), powered)
	}
}
