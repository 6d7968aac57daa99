package fluid

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

func defineLava(t *behaviour.Table) {
	lava := liquid{flowing: block.FlowingLava, still: block.Lava, delay: 30, thinning: 2}
	flowing, still := lava.rows()
	still.RandomTick, still.Settled = throwSparks, nothingToBurn
	t.Define(block.FlowingLava, flowing)
	t.Define(block.Lava, still)
}

// harden turns lava that has water beside or above it into rock, unless it is thin.
func harden(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	const thinnest = 4
	if !state.IsLava() || state.Meta() > thinnest || !s.Adjoins(pos, geom.Faces[geom.Up:], block.State.IsWater) {
		return false
	}
	rock := block.Cobblestone
	if state.Meta() == source {
		rock = block.Obsidian
	}
	s.World.SetBlock(pos, rock.With(0))
	fizz(s, pos)
	return true
}

func fizz(s *behaviour.Set, pos geom.BlockPos) {
	s.PlaySound(pos, "random.fizz", 0.5, 2.6+float32((s.World.Rand.Float32()-s.World.Rand.Float32())*0.8))
}

// throwSparks lets still lava set fire to what burns, up to two cells above it
// or on its own level.
func throwSparks(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	if !s.World.Rules.On(world.DoFireTick) {
		return
	}
	height := s.Between(0, 2)
	if height == 0 {
		for range 3 {
			at := pos.Add(s.Between(-1, 1), 1, s.Between(-1, 1))
			if s.IsAir(at) && burns(s.Beside(at, geom.Down)) {
				s.World.SetBlock(at, block.Fire.With(0))
			}
		}
	}
	for range height {
		pos = pos.Add(s.Between(-1, 1), 1, s.Between(-1, 1))
		if s.IsAir(pos) && s.Adjoins(pos, geom.Faces[:], burns) {
			s.World.SetBlock(pos, block.Fire.With(0))
			return
		}
		if s.World.Block(pos).Kind().BlocksMovement {
			return
		}
	}
}

func burns(state block.State) bool { return state.Kind().MaterialBurns }

func nothingToBurn(area *world.Area, pos geom.BlockPos, _ block.State) bool {
	const reach = 3 // two steps of a spark, and what adjoins it then
	return !area.MayHold(pos.Add(-reach, 0, -reach), pos.Add(reach, reach, reach), burns)
}
