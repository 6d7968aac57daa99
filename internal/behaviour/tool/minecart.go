package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/vehicle"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// vehicleReach is how far from a dispenser's centre a cart or a boat appears.
const vehicleReach = 1.125

// minecart is the item of one kind of cart.
type minecart struct{ kind *entity.Kind }

func defineMinecarts(t *behaviour.Table) {
	for id, kind := range map[item.ID]*entity.Kind{
		item.Minecart: entity.RideableCartKind, item.ChestMinecart: vehicle.ChestCartKind,
		item.FurnaceMinecart: vehicle.FurnaceCartKind, item.TNTMinecart: vehicle.TNTCartKind,
		item.HopperMinecart: vehicle.HopperCartKind, item.CommandBlockMinecart: vehicle.CommandCartKind,
	} {
		t.DefineItem(id, behaviour.Item{UseOnBlock: minecart{kind}.place, Dispense: minecart{kind}.dispense})
	}
}

func (m minecart) place(s *behaviour.Set, c behaviour.Click) bool {
	at := c.Pos.Corner().Add(geom.Vec{X: 0.5, Y: vehicle.RailHeight + halfwayUp(c.State), Z: 0.5})
	if !c.State.IsRail() || !roomForEntity(s, c.Player, c.Pos) {
		return false
	}
	m.spawn(s, c.Player.Inventory.Held(), at)
	return true
}

func (m minecart) dispense(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	const clearance = 0.1
	at := d.Pos.Centre().Add(d.Way().Scale(vehicleReach))
	front, below := s.World.Block(d.Front()), s.Beside(d.Front(), geom.Down)
	var height float64
	switch {
	case front.IsRail():
		height = clearance + halfwayUp(front)
	case front != behaviour.Air || !below.IsRail():
		return s.EjectInstead(d)
	case d.Facing == geom.Down:
		height = clearance - 1
	default:
		height = clearance - 1 + halfwayUp(below)
	}
	at.Y = float64(d.Front().Y) + height
	m.spawn(s, d.Stack, at)
	return behaviour.Dispensed
}

func (m minecart) spawn(s *behaviour.Set, from *item.Stack, at geom.Vec) {
	name, _ := from.Take(1).CustomName()
	vehicle.SpawnCart(s.Level, m.kind, at, name)
}

// halfwayUp is the height of the middle of a rail.
func halfwayUp(rail block.State) float64 {
	_, slopes := rail.RailShape().Uphill()
	if slopes {
		return 0.5
	}
	return 0
}
