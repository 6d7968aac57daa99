package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/vehicle"
	"mc47/internal/geom"
	"mc47/internal/inventory"
)

const detectorPeriod = 20 // ticks between its measurements while it is on

func detectorRail() behaviour.Block {
	row := behaviour.PoweringFloor(func(_ *behaviour.Set, _ geom.BlockPos, state block.State) int { return fullIf(state.RailIsOn()) })
	row.Signal = readCarts
	row.Added = func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
		laid, stays := laySpecialRail(s, pos, state)
		if stays {
			detectCarts(s, pos, laid)
		}
	}
	row.Touched = func(s *behaviour.Set, pos geom.BlockPos, state block.State, _ *entity.Entity) {
		if !state.RailIsOn() {
			detectCarts(s, pos, state)
		}
	}
	row.ScheduledTick = func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
		if state.RailIsOn() {
			detectCarts(s, pos, state)
		}
	}
	return row
}

func detectCarts(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	on := firstCartOn(s, pos, func(*entity.Entity) bool { return true }) != nil
	if on != state.RailIsOn() {
		s.World.SetBlock(pos, state.WithRail(state.RailShape(), on))
		s.World.NotifyNeighbours(pos, block.DetectorRail)
		s.World.NotifyNeighbours(pos.Side(geom.Down), block.DetectorRail)
	}
	if on {
		s.World.Schedule(pos, block.DetectorRail, detectorPeriod, 0)
	}
	s.World.NotifyComparators(pos, block.DetectorRail)
}

// firstCartOn may return nil. It adds in float32, as vanilla does.
func firstCartOn(s *behaviour.Set, pos geom.BlockPos, wanted func(*entity.Entity) bool) (first *entity.Entity) {
	const inset = 0.2
	low := func(n int) float64 { return float64(float32(n) + inset) }
	high := func(n int) float64 { return float64(float32(n+1) - inset) }
	reach := geom.Box{
		Min: geom.Vec{X: low(pos.X), Y: float64(pos.Y), Z: low(pos.Z)},
		Max: geom.Vec{X: high(pos.X), Y: high(pos.Y), Z: high(pos.Z)},
	}
	for cart := range s.Level.Carts(reach) {
		if wanted(cart) && (first == nil || entity.CompareChunks(cart, first) < 0) {
			first = cart
		}
	}
	return first
}

// readCarts prefers a command cart's successes to the fullness of a container.
func readCarts(s *behaviour.Set, pos geom.BlockPos) int {
	if !s.World.Block(pos).RailIsOn() {
		return 0
	}
	cart := firstCartOn(s, pos, func(e *entity.Entity) bool { return e.Kind == vehicle.CommandCartKind })
	if cart != nil {
		return max(0, min(cart.Actor.(*vehicle.CommandCart).Command().Successes, behaviour.FullPower))
	}
	cart = firstCartOn(s, pos, func(e *entity.Entity) bool { return e.Contents() != nil })
	if cart != nil {
		return inventory.Fullness(cart.Contents().Slots)
	}
	return 0
}
