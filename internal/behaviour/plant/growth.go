package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/tree"
)

// A growth is a tree tried out over the world, which changes only if it succeeds.
type growth struct {
	world  block.Source
	blocks map[geom.BlockPos]block.State
	order  []geom.BlockPos
}

func (g *growth) Block(pos geom.BlockPos) block.State {
	state, written := g.blocks[pos]
	if written {
		return state
	}
	return g.world.Block(pos)
}

func (g *growth) SetBlock(pos geom.BlockPos, state block.State) {
	_, written := g.blocks[pos]
	if !written {
		g.order = append(g.order, pos)
	}
	g.blocks[pos] = state
}

// growFrom replaces some seedlings with what grows from them, if that has room
// and all of it lies in chunks that can be changed.
func growFrom(s *behaviour.Set, seedlings []geom.BlockPos, grow func(*tree.Grower) bool) {
	g := &growth{world: s.World, blocks: map[geom.BlockPos]block.State{}}
	for _, pos := range seedlings {
		g.SetBlock(pos, behaviour.Air)
	}
	if !grow(&tree.Grower{World: g, Stream: random.New(s.World.Rand.Int64())}) {
		return
	}
	for _, pos := range g.order {
		if !s.World.Editable(geom.BlockPos{X: pos.X, Z: pos.Z}) {
			return
		}
	}
	// Neighbours hear of it once it is whole, or vines and other saplings would drop.
	for _, pos := range g.order {
		s.World.SetBlockQuietly(pos, g.blocks[pos])
	}
	for _, pos := range g.order {
		s.World.NotifyNeighbours(pos, g.blocks[pos].ID())
	}
}
