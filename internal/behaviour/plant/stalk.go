package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Reeds and cactus grow alike: the top block counts random ticks in its metadata.

func defineReedsAndCactus(t *behaviour.Table) {
	t.Define(block.Reeds, behaviour.Block{Stays: reedsStay, RandomTick: behaviour.WhileSupported(growStalk)})
	t.Define(block.Cactus, behaviour.Block{
		Faces: behaviour.Upright, Stays: cactusStays, RandomTick: growStalk, NeighbourChanged: checkCactus,
	})
}

func checkCactus(s *behaviour.Set, pos geom.BlockPos, state block.State, _ block.ID) {
	if s.Loose(pos, state) {
		s.Destroy(pos)
	}
}

func reedsStay(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	soil := pos.Side(geom.Down)
	return s.World.Block(soil).Is(block.Reeds) || s.Anchored(pos, state) && s.Adjoins(soil, geom.Horizontals[:], block.State.IsWater)
}

func cactusStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	return s.Anchored(pos, state) && !s.Adjoins(pos, geom.Horizontals[:], block.State.IsSolid)
}

func growStalk(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	const oldest = 15
	top, shoot := pos.Side(geom.Up), state.WithMeta(0)
	threeHigh := s.Beside(pos, geom.Down).Is(state.ID()) && s.World.Block(pos.Add(0, -2, 0)).Is(state.ID())
	switch {
	case !s.IsAir(top) || threeHigh:
	case state.Meta() < oldest:
		s.World.SetBlockUnseen(pos, state.WithMeta(state.Meta()+1))
	default:
		s.World.SetBlockUnseen(pos, shoot)
		// A cactus that grows up beside a block breaks off at once.
		if s.World.SetBlock(top, shoot) && s.World.Block(top) == shoot {
			s.World.Notify(top, shoot.ID())
		}
	}
}
