package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

const (
	torchDelay = 2
	// A torch burns out if it has gone dark so often within so many ticks.
	burnOutCount, burnOutWindow = 8, 60
	burnOutRest                 = 160
)

func defineTorch(t *behaviour.Table) {
	row := behaviour.Block{
		TicksAs: block.UnlitRedstoneTorch, Faces: behaviour.AnyFace,
		NeighbourChanged: updateTorch, ScheduledTick: switchTorch, Weak: torchPower, Strong: torchPowerAbove,
	}
	t.Define(block.UnlitRedstoneTorch, row)
	row.Added, row.Removed = notifyWide, notifyWide
	t.Define(block.RedstoneTorch, row)
}

func notifyWide(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	s.World.NotifyWide(pos, state.ID())
}

func torchPower(_ *behaviour.Set, _ geom.BlockPos, torch block.State, to geom.Face) int {
	return fullIf(torch.Is(block.RedstoneTorch) && to != torch.Anchor())
}

func torchPowerAbove(_ *behaviour.Set, _ geom.BlockPos, torch block.State, to geom.Face) int {
	return fullIf(torch.Is(block.RedstoneTorch) && to == geom.Up)
}

func torchIsWrong(s *behaviour.Set, pos geom.BlockPos, torch block.State) bool {
	return torch.Is(block.RedstoneTorch) == (s.PowerFrom(pos, torch.Anchor()) > 0)
}

func updateTorch(s *behaviour.Set, pos geom.BlockPos, torch block.State, _ block.ID) {
	if s.Loose(pos, torch) {
		s.PopOff(pos, torch)
	} else if torchIsWrong(s, pos, torch) {
		s.World.Schedule(pos, torch.ID(), torchDelay, 0)
	}
}

func switchTorch(s *behaviour.Set, pos geom.BlockPos, torch block.State) {
	log := &s.TorchesPutOut
	log.ForgetBefore(s.World.Age - burnOutWindow)
	switch {
	case !torchIsWrong(s, pos, torch):
	case torch.Is(block.RedstoneTorch):
		s.World.SetBlock(pos, block.UnlitRedstoneTorch.With(torch.Meta()))
		log.Add(pos, s.World.Age)
		if log.Count(pos) >= burnOutCount {
			s.PlaySound(pos, "random.fizz", 0.5, 2.6+s.Level.Spread(0.8))
			s.World.Schedule(pos, block.UnlitRedstoneTorch, burnOutRest, 0)
		}
	case log.Count(pos) < burnOutCount:
		s.World.SetBlock(pos, block.RedstoneTorch.With(torch.Meta()))
	}
}
