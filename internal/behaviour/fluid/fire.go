package fluid

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/portal"
)

// A fire's metadata is its age.
const oldestFire = 15

func defineFire(t *behaviour.Table) {
	t.Define(block.Fire, behaviour.Block{Stays: fireStays, Added: startFire, ScheduledTick: burn, RandomTick: burn})
}

func fireStays(s *behaviour.Set, pos geom.BlockPos, _ block.State) bool {
	return s.Beside(pos, geom.Down).Variant().SolidTop || fuelAround(s, pos) > 0
}

func startFire(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if s.Level.Portals != nil && s.World.Dimension != world.End && portal.Light(s.World, pos) {
		return
	}
	s.CheckSupport(pos, state)
	scheduleFire(s, pos)
}

func scheduleFire(s *behaviour.Set, pos geom.BlockPos) {
	s.World.Schedule(pos, block.Fire, s.Between(30, 39), 0)
}

func burn(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !s.World.Rules.On(world.DoFireTick) {
		return
	}
	age := state.Meta()
	if goesOut(s, pos, age) {
		s.World.SetBlock(pos, behaviour.Air)
		return
	}
	if age < oldestFire && s.OneIn(3) {
		s.World.SetBlockUnseen(pos, block.Fire.With(age+1))
	}
	scheduleFire(s, pos)
	if fuelAround(s, pos) > 0 || burnsForever(s, s.Beside(pos, geom.Down)) {
		humid := s.World.Humid(pos)
		consumeNeighbours(s, pos, age, humid)
		leap(s, pos, age, humid)
	}
}

func burnsForever(s *behaviour.Set, floor block.State) bool {
	return floor.Is(block.Netherrack) || floor.Is(block.Bedrock) && s.World.Dimension == world.End
}

func goesOut(s *behaviour.Set, pos geom.BlockPos, age int) bool {
	const ageWithoutFuel = 3
	floor := s.Beside(pos, geom.Down)
	switch {
	case burnsForever(s, floor):
		return false
	case rainsNear(s, pos):
		return true
	case fuelAround(s, pos) == 0:
		return !floor.Variant().SolidTop || age > ageWithoutFuel
	default:
		return floor.Kind().FireSpread == 0 && age == oldestFire && s.OneIn(4)
	}
}

func rainsNear(s *behaviour.Set, pos geom.BlockPos) bool {
	return s.World.RainsOn(pos) ||
		slices.ContainsFunc(geom.Horizontals[:], func(side geom.Face) bool { return s.World.RainsOn(pos.Side(side)) })
}

// fuelAround is how readily the most flammable neighbour of a cell catches fire.
func fuelAround(s *behaviour.Set, pos geom.BlockPos) (fuel int) {
	for _, side := range geom.Faces {
		fuel = max(fuel, s.Beside(pos, side).Kind().FireSpread)
	}
	return fuel
}

// offspring is the fire that one of some age starts.
func offspring(s *behaviour.Set, age int) block.State {
	if age < oldestFire && s.OneIn(5) {
		age++
	}
	return block.Fire.With(age)
}

// consumeNeighbours burns blocks away. A young fire more often takes their place.
func consumeNeighbours(s *behaviour.Set, pos geom.BlockPos, age int, humid bool) {
	for _, side := range geom.Faces {
		odds := 300
		if side == geom.Down || side == geom.Up {
			odds = 250
		}
		if humid {
			odds -= 50
		}
		at, fuel := pos.Side(side), s.Beside(pos, side)
		if s.World.Rand.IntN(odds) >= fuel.Kind().FireBurn {
			continue
		}
		remains := behaviour.Air
		if s.World.Rand.IntN(age+10) < 5 && !s.World.RainsOn(at) {
			remains = offspring(s, age)
		}
		if s.World.SetBlock(at, remains) && fuel.Is(block.TNT) {
			s.StartFuse(at, nil)
		}
	}
}

// leap starts fires in the air beside fuel, from one cell down to four up.
func leap(s *behaviour.Set, pos geom.BlockPos, age int, humid bool) {
	for at := range geom.Cells(pos.Add(-1, -1, -1), pos.Add(1, 4, 1)) {
		if !s.IsAir(at) {
			continue
		}
		fuel := fuelAround(s, at)
		vigour := (fuel + 40 + 7*int(s.World.Difficulty)) / (age + 30)
		if humid {
			vigour /= 2
		}
		odds := 100 * max(at.Y-pos.Y, 1)
		if fuel > 0 && vigour > 0 && s.World.Rand.IntN(odds) <= vigour && !rainsNear(s, at) {
			s.World.SetBlock(at, offspring(s, age))
		}
	}
}
