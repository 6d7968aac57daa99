package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

const lampAfterglow = 4 // ticks

func defineLamp(t *behaviour.Table) {
	t.Define(block.RedstoneLamp, behaviour.Block{Added: correctLamp, NeighbourChanged: behaviour.OnAnyUpdate(correctLamp)})
	t.Define(block.LitRedstoneLamp, behaviour.Block{Added: correctLamp, NeighbourChanged: dimLamp, ScheduledTick: correctLamp})
}

func correctLamp(s *behaviour.Set, pos geom.BlockPos, lamp block.State) {
	right := block.RedstoneLamp
	if s.Powered(pos) {
		right = block.LitRedstoneLamp
	}
	if !lamp.Is(right) {
		s.World.SetBlockQuietly(pos, right.With(0))
	}
}

func dimLamp(s *behaviour.Set, pos geom.BlockPos, _ block.State, _ block.ID) {
	if !s.Powered(pos) {
		s.World.Schedule(pos, block.LitRedstoneLamp, lampAfterglow, 0)
	}
}
