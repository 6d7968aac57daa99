package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineMushrooms(t *behaviour.Table) {
	for _, id := range []block.ID{block.BrownMushroom, block.RedMushroom} {
		t.Define(id, behaviour.Block{Stays: mushroomStays})
	}
}

func mushroomStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	const tooBright = 13
	return s.Beside(pos, geom.Down).HoldsLitMushrooms() || s.FullLight(pos) < tooBright && s.Anchored(pos, state)
}
