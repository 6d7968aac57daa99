package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineGates(t *behaviour.Table) {
	for _, id := range block.Where(block.State.IsGate) {
		t.Define(id, behaviour.Block{Floats: true, Activate: swingGate})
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
