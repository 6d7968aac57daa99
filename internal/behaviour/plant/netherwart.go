package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineNetherWart(t *behaviour.Table) {
	t.Define(block.NetherWart, behaviour.Block{RandomTick: behaviour.WhileSupported(growNetherWart)})
}

func growNetherWart(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	const oldest = 3
	if state.Meta() < oldest && s.OneIn(10) {
		s.World.SetBlockQuietly(pos, block.NetherWart.With(state.Meta()+1))
	}
}
