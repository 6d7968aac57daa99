package fluid

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineSponge(t *behaviour.Table) {
	t.Define(block.Sponge, behaviour.Block{Added: soak, NeighbourChanged: behaviour.OnAnyUpdate(soak)})
}

// soak has a dry sponge take up the water that is connected to it, nearest first.
func soak(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	const wet, reach, capacity = 1, 7, 64
	if state.Meta() == wet {
		return
	}
	type step struct {
		pos      geom.BlockPos
		distance int
	}
	dried := []step{{pos, 0}}
	for i := 0; i < len(dried) && dried[i].distance < reach && len(dried)-1 <= capacity; i++ {
		for _, side := range geom.Faces {
			next := dried[i].pos.Side(side)
			if s.World.Block(next).IsWater() && s.World.SetBlockQuietly(next, behaviour.Air) {
				dried = append(dried, step{next, dried[i].distance + 1})
			}
		}
	}
	if len(dried) == 1 {
		return
	}
	s.World.SetBlockQuietly(pos, block.Sponge.With(wet))
	for _, cell := range dried[1:] {
		s.World.NotifyNeighbours(cell.pos, block.Air)
	}
	s.ShowBreaking(pos, block.Water.With(0), nil)
}
