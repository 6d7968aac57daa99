package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/vehicle"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineBoat(t *behaviour.Table) {
	t.DefineItem(item.Boat, behaviour.Item{UseInAir: placeBoat, Dispense: dispenseBoat})
}

func placeBoat(s *behaviour.Set, p *entity.Player) {
	const overlap = 0.1 // that it may have with what is in the way
	hit, aimed := s.AimedAt(p, behaviour.OutlineOrSource)
	if !aimed || eyesInEntity(p) || !roomForEntity(s, p, hit.Pos) {
		return
	}
	at := hit.Pos.Corner().Add(geom.Vec{X: 0.5, Y: 1, Z: 0.5})
	if s.World.Block(hit.Pos).Is(block.SnowLayer) {
		at.Y--
	}
	quarter := geom.Floor(float64(p.Yaw*4/360)+0.5) & 3
	boat := vehicle.NewBoat(s.Level, at, float32(90*(quarter-1)))
	if s.Level.Space.Clear(&boat.Body, boat.Box.Shrink(overlap)) {
		s.Level.Add(boat)
		p.Inventory.Held().Take(1)
		p.CountUse(item.Boat)
	}
}

func eyesInEntity(p *entity.Player) bool {
	const margin = float64(float32(0.1))
	for e := range p.Level.Solids(geom.Box{Min: p.Eyes(), Max: p.Eyes()}.Shrink(-margin)) {
		if e.Player != p {
			return true
		}
	}
	return false
}

func dispenseBoat(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	at, front := d.Pos.Centre().Add(d.Way().Scale(vehicleReach)), s.World.Block(d.Front())
	if front.IsWater() {
		at.Y++
	} else if front != behaviour.Air || !s.Beside(d.Front(), geom.Down).IsWater() {
		return s.EjectInstead(d)
	}
	d.Stack.Take(1)
	s.Level.Add(vehicle.NewBoat(s.Level, at, 0))
	return behaviour.Dispensed
}
