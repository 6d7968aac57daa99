package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/tree"
)

func defineMushrooms(t *behaviour.Table) {
	for _, id := range []block.ID{block.BrownMushroom, block.RedMushroom} {
		t.Define(id, behaviour.Block{Stays: mushroomStays, RandomTick: spreadMushroom, Fertilise: fertiliseMushroom})
	}
}

func mushroomStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	const tooBright = 13
	return s.Beside(pos, geom.Down).HoldsLitMushrooms() || s.FullLight(pos) < tooBright && s.Anchored(pos, state)
}

func spreadMushroom(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	const odds, hops = 25, 4
	if !s.OneIn(odds) || crowded(s, pos, state.ID()) {
		return
	}
	hop := func(from geom.BlockPos) (to geom.BlockPos, suits bool) {
		x, up, down, z := s.Between(-1, 1), s.Between(0, 1), s.Between(0, 1), s.Between(-1, 1)
		to = from.Add(x, up-down, z)
		return to, s.IsAir(to) && mushroomStays(s, to, state)
	}
	for range hops {
		to, suits := hop(pos)
		if suits {
			pos = to
		}
	}
	to, suits := hop(pos)
	if suits {
		s.World.SetBlockQuietly(to, state.WithMeta(0))
	}
}

func fertiliseMushroom(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	huge := block.BrownMushroomBlock
	if state.Is(block.RedMushroom) {
		huge = block.RedMushroomBlock
	}
	if s.World.Rand.Float32() < 0.4 {
		growFrom(s, []geom.BlockPos{pos}, func(g *tree.Grower) bool { return g.GrowMushroom(huge, pos) })
	}
	return true
}
