package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineStems(t *behaviour.Table) {
	t.Define(block.PumpkinStem, stemOf(block.Pumpkin))
	t.Define(block.MelonStem, stemOf(block.MelonBlock))
}

func stemOf(fruit block.ID) behaviour.Block {
	grow := func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
		switch {
		case !cropAdvances(s, pos, state.ID()):
		case state.Meta() < ripe:
			s.World.SetBlockQuietly(pos, state.WithMeta(state.Meta()+1))
		case !s.Adjoins(pos, geom.Horizontals[:], fruit.Matches):
			bearFruit(s, pos.Side(geom.Horizontals[s.Between(0, 3)]), fruit)
		}
	}
	return behaviour.Block{RandomTick: behaviour.WhileSupported(grow), Fertilise: fertiliseCrop}
}

func bearFruit(s *behaviour.Set, pos geom.BlockPos, fruit block.ID) {
	soil := s.Beside(pos, geom.Down)
	if s.IsAir(pos) && (soil.Is(block.Farmland) || soil.Is(block.Dirt) || soil.Is(block.Grass)) {
		s.World.SetBlock(pos, fruit.With(fruit.With(0).Kind().DefaultMeta))
	}
}
