package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
)

func definePumpkins(t *behaviour.Table) {
	t.Define(block.Pumpkin, behaviour.Block{Floats: true, Added: buildGolem})
	t.Define(block.LitPumpkin, behaviour.Block{Floats: true, Added: buildGolem})
}

func buildGolem(s *behaviour.Set, pos geom.BlockPos, _ block.State) { mob.BuildGolem(s.Level, pos) }
