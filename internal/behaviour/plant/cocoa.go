package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineCocoa(t *behaviour.Table) {
	t.Define(block.Cocoa, behaviour.Block{RandomTick: behaviour.WhileSupported(growCocoa), Fertilise: ripenCocoa})
}

func growCocoa(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if s.OneIn(5) {
		ripenCocoa(s, pos, state)
	}
}

// ripenCocoa counts up the age, which lies above the two bits of the facing.
func ripenCocoa(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	const ageStep, oldest = 4, 2
	return state.Meta()/ageStep < oldest && s.World.SetBlockQuietly(pos, state.WithMeta(state.Meta()+ageStep))
}
