package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineButtons(t *behaviour.Table) {
	t.Define(block.StoneButton, button(20))
	t.Define(block.WoodenButton, button(30))
}

func button(pressedTicks int) behaviour.Block {
	press := func(s *behaviour.Set, c behaviour.Click) bool {
		if !c.State.HasBit(switchedOnBit) {
			flipSwitch(s, c.Pos, c.State)
			s.World.Schedule(c.Pos, c.State.ID(), pressedTicks, 0)
		}
		return true
	}
	return behaviour.Block{Activate: press, ScheduledTick: releaseButton}
}

func releaseButton(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if state.HasBit(switchedOnBit) {
		flipSwitch(s, pos, state)
	}
}
