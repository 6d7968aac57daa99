package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

const delayStep = 4 // of metadata, above the rear

// The priorities of a repeater's ticks.
const (
	feedingDiode = -3
	goingOff     = -2
	comingOn     = -1
)

func defineRepeater(t *behaviour.Table) {
	row := diode(updateRepeater, repeaterPower)
	row.TicksAs, row.ScheduledTick = block.UnpoweredRepeater, switchRepeater
	row.Activate, row.Placed = nextDelay, placeRepeater
	t.Define(block.UnpoweredRepeater, row)
	row.Broken = notifyWide
	t.Define(block.PoweredRepeater, row)
}

func repeaterPower(_ *behaviour.Set, _ geom.BlockPos, repeater block.State) int {
	return fullIf(repeater.Is(block.PoweredRepeater))
}

func delayOf(repeater block.State) int { return 2 * (repeater.Meta()/delayStep + 1) }

func locked(s *behaviour.Set, pos geom.BlockPos, repeater block.State) bool {
	rear := rearOf(repeater)
	return diodePowerFrom(s, pos, rear.Left()) > 0 || diodePowerFrom(s, pos, rear.Right()) > 0
}

func updateRepeater(s *behaviour.Set, pos geom.BlockPos, repeater block.State) {
	lit := repeater.Is(block.PoweredRepeater)
	if lit == (rearPower(s, pos, repeater) > 0) || locked(s, pos, repeater) || s.World.Due(pos, repeater.ID()) {
		return
	}
	priority := comingOn
	if feedsDiode(s, pos, repeater) {
		priority = feedingDiode
	} else if lit {
		priority = goingOff
	}
	s.World.Schedule(pos, repeater.ID(), delayOf(repeater), priority)
}

// switchRepeater comes on whatever the rear is by now, which stretches a short pulse to the delay.
func switchRepeater(s *behaviour.Set, pos geom.BlockPos, repeater block.State) {
	fed := rearPower(s, pos, repeater) > 0
	switch {
	case locked(s, pos, repeater):
	case repeater.Is(block.UnpoweredRepeater):
		s.World.SetBlockQuietly(pos, block.PoweredRepeater.With(repeater.Meta()))
		if !fed {
			s.World.Schedule(pos, block.PoweredRepeater, delayOf(repeater), comingOn)
		}
	case !fed:
		s.World.SetBlockQuietly(pos, block.UnpoweredRepeater.With(repeater.Meta()))
	}
}

func placeRepeater(s *behaviour.Set, _ *entity.Player, pos geom.BlockPos, _ item.Stack) {
	repeater := s.World.Block(pos)
	if rearPower(s, pos, repeater) > 0 {
		s.World.Schedule(pos, repeater.ID(), 1, 0)
	}
}

func nextDelay(s *behaviour.Set, c behaviour.Click) bool {
	return c.Player.Mode != entity.Adventure && s.World.SetBlock(c.Pos, c.State.WithMeta(c.State.Meta()+delayStep))
}
