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
	t.Define(block.Ice, behaviour.Block{RandomTick: meltIce, AfterHarvest: leaveWater})
}

func meltSnow(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	if s.World.BlockLight(pos) >= meltingLight {
		s.World.SetBlock(pos, behaviour.Air)
	}
}

func meltIce(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if s.World.BlockLight(pos)+state.Kind().LightOpacity >= meltingLight {
		s.World.SetBlock(pos, block.Water.With(source))
	}
}

func leaveWater(s *behaviour.Set, p *entity.Player, pos geom.BlockPos) {
	below := s.Beside(pos, geom.Down).Kind()
	if p.Inventory.Held().Enchantment(item.SilkTouch) == 0 && (below.BlocksMovement || below.Liquid) {
		s.World.SetBlock(pos, block.FlowingWater.With(source))
	}
}
