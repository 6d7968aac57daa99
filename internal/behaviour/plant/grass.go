package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/random"
)

// growingLight is the least in which plants grow and grass spreads.
const growingLight = 9

// The kinds of dirt.
var (
	plainDirt  = block.Dirt.With(0)
	coarseDirt = block.Dirt.With(1)
)

func defineGrass(t *behaviour.Table) {
	t.Define(block.Grass, behaviour.Block{RandomTick: spreadTurf, Settled: turfIsSettled, Fertilise: sowMeadow})
	t.Define(block.Mycelium, behaviour.Block{RandomTick: spreadTurf, Settled: turfIsSettled})
}

// spreadTurf is by far the commonest random tick, so it reads light last.
func spreadTurf(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	const leastLight, tries = 4, 4
	if covered(s.World, pos) && s.LightOn(pos) < leastLight {
		s.World.SetBlock(pos, plainDirt)
		return
	}
	for range tries {
		cell := s.World.Rand.IntN(3 * 3 * 5) // from three below to one above
		at := pos.Add(cell%3-1, cell/9-3, cell/3%3-1)
		if s.World.Block(at) == plainDirt && !covered(s.World, at) && s.LightOn(pos) >= growingLight && s.LightOn(at) >= leastLight {
			s.World.SetBlock(at, state.WithMeta(0))
		}
	}
}

func covered(blocks block.Source, pos geom.BlockPos) bool {
	return smothers(blocks.Block(pos.Side(geom.Up)))
}

func smothers(state block.State) bool {
	const mostOpacity = 2
	return state.Kind().LightOpacity > mostOpacity
}

func turfIsSettled(area *world.Area, pos geom.BlockPos, _ block.State) bool {
	for top := range geom.Cells(pos.Add(-1, 2, -1), pos.Add(1, 2, 1)) {
		column := area.Column(top.Chunk())
		above := column.Block(top.X, top.Y, top.Z)
		for y := pos.Y + 1; y >= pos.Y-3; y-- {
			here := column.Block(top.X, y, top.Z)
			if here.Is(block.Dirt) && !smothers(above) {
				return false
			}
			above = here
		}
	}
	return !smothers(area.Block(pos.Side(geom.Up)))
}

// sowMeadow puts tall grass and a few flowers at the ends of ever longer walks over the grass.
func sowMeadow(s *behaviour.Set, pos geom.BlockPos, _ block.State) bool {
	const walks, walksPerLength = 128, 16
	for walk := range walks {
		at, onGrass := wander(s, pos.Side(geom.Up), walk/walksPerLength)
		if !onGrass || !s.IsAir(at) {
			continue
		}
		plant := block.TallGrass.With(grassMeta)
		if s.OneIn(8) {
			plant = feature.Flower(s.World.BiomeAt(at).FlowerMix, at, random.New(s.World.Rand.Int64()))
		}
		s.World.SetBlock(at, plant)
	}
	return true
}

func wander(s *behaviour.Set, pos geom.BlockPos, steps int) (end geom.BlockPos, onGrass bool) {
	for range steps {
		pos = pos.Add(s.Between(-1, 1), s.Between(-1, 1)*s.Between(0, 2)/2, s.Between(-1, 1))
		if !s.Beside(pos, geom.Down).Is(block.Grass) || s.World.Block(pos).Kind().NormalCube {
			return pos, false
		}
	}
	return pos, true
}
