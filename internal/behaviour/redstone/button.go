package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
)

// How long a button stays in.
const (
	stoneButtonTicks  = 20
	woodenButtonTicks = 30
)

func defineButtons(t *behaviour.Table) {
	stone := button(stoneButtonTicks)
	stone.ScheduledTick = func(s *behaviour.Set, pos geom.BlockPos, state block.State) { setButton(s, pos, state, false) }
	t.Define(block.StoneButton, stone)

	wooden := button(woodenButtonTicks)
	wooden.ScheduledTick = func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
		if state.HasBit(switchedOnBit) {
			feelArrows(s, pos, state)
		}
	}
	wooden.Touched = func(s *behaviour.Set, pos geom.BlockPos, state block.State, _ *entity.Entity) {
		if !state.HasBit(switchedOnBit) {
			feelArrows(s, pos, state)
		}
	}
	t.Define(block.WoodenButton, wooden)
}

func button(pressedTicks int) behaviour.Block {
	row := switchRow()
	row.Activate = func(s *behaviour.Set, c behaviour.Click) bool {
		if !c.State.HasBit(switchedOnBit) {
			pullLever(s, c)
			s.World.Schedule(c.Pos, c.State.ID(), pressedTicks, 0)
		}
		return true
	}
	return row
}

// setButton is for any change but a player's press. It clicks last.
func setButton(s *behaviour.Set, pos geom.BlockPos, state block.State, on bool) {
	if s.World.SetBlock(pos, state.WithBit(switchedOnBit, on)) {
		notifyBase(s, pos, state)
		click(s, pos.Centre(), on, switchOnPitch)
	}
}

func feelArrows(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	held := false
	for e := range s.Level.Within(state.Variant().Outline[0].Offset(pos.Corner())) {
		held = held || e.Kind == entity.ArrowKind
	}
	setButton(s, pos, state, held)
	if held {
		s.World.Schedule(pos, state.ID(), woodenButtonTicks, 0)
	}
}
