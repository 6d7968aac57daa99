package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineVine(t *behaviour.Table) {
	t.Define(block.Vine, behaviour.Block{NeighbourChanged: behaviour.OnAnyUpdate(checkVine)})
}

// checkVine keeps the sides that cling to a wall or hang from the vine above.
// The metadata has a bit for each.
func checkVine(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	kept, above := 0, s.Beside(pos, geom.Up)
	for i, side := range block.Headings {
		bit := 1 << i
		if state.HeldBy(s.Beside(pos, side), side) || above.Is(block.Vine) && above.HasBit(bit) {
			kept |= state.Meta() & bit
		}
	}
	switch {
	case !s.Surrounded(pos):
	case kept == 0:
		s.World.SetBlock(pos, behaviour.Air)
	default:
		s.World.SetBlockQuietly(pos, block.Vine.With(kept))
	}
}
