package fluid

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// meltingLight is the least block light that melts snow. The sun melts nothing.
const meltingLight = 12

func defineIceAndSnow(t *behaviour.Table) {
	t.Define(block.SnowLayer, behaviour.Block{RandomTick: meltSnow})
	t.Define(block.Snow, behaviour.Block{RandomTick: meltSnow})
	t.Define(block.Ice, behaviour.Block{RandomTick: meltIce, AfterHarvest: leaveWater})
}

func meltSnow(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if s.World.BlockLight(pos) < meltingLight {
		return
	}
	if state.Is(block.Snow) {
		s.DropBlock(pos, state, 1)
	}
	s.World.SetBlock(pos, behaviour.Air)
}

func meltIce(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	switch {
	case s.World.BlockLight(pos)+state.Kind().LightOpacity < meltingLight:
	case s.World.Dimension.Evaporates:
		s.World.SetBlock(pos, behaviour.Air)
	default:
		s.World.SetBlock(pos, block.Water.With(source))
	}
}

func leaveWater(s *behaviour.Set, p *entity.Player, pos geom.BlockPos) {
	below := s.Beside(pos, geom.Down).Kind()
	melts := p.Inventory.Held().Enchantment(item.SilkTouch) == 0 && !s.World.Dimension.Evaporates
	if melts && (below.BlocksMovement || below.Liquid) {
		s.World.SetBlock(pos, block.FlowingWater.With(source))
	}
}
