package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// The kinds of tall grass. Their two-high forms are numbered one higher.
const (
	grassMeta = 1
	fernMeta  = 2
)

func defineFlowersAndTallGrass(t *behaviour.Table) {
	for _, id := range []block.ID{block.DeadBush, block.YellowFlower, block.RedFlower} {
		t.Define(id, behaviour.Block{RandomTick: (*behaviour.Set).CheckSupport, Settled: rooted})
	}
	t.Define(block.TallGrass, behaviour.Block{RandomTick: (*behaviour.Set).CheckSupport, Settled: rooted, Fertilise: growTaller})
}

func growTaller(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	grows := state.Meta() == grassMeta || state.Meta() == fernMeta
	if grows && roomForDoublePlant(s, pos) {
		putDoublePlant(s, pos, block.DoublePlant.With(state.Meta()+1))
	}
	return grows
}

func rooted(area *world.Area, pos geom.BlockPos, state block.State) bool {
	return state.HeldBy(area.Block(pos.Side(geom.Down)), geom.Down)
}
