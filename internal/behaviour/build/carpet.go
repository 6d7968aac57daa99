package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineCarpet(t *behaviour.Table) {
	t.Define(block.Carpet, behaviour.Block{Stays: carpetStays})
}

func carpetStays(s *behaviour.Set, pos geom.BlockPos, _ block.State) bool {
	return s.Beside(pos, geom.Down) != behaviour.Air
}
