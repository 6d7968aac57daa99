package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
)

func defineArmour(t *behaviour.Table) {
	for id := item.IronShovel; id <= item.Banner; id++ {
		if id.Kind().Armour.Points > 0 {
			t.DefineItem(id, behaviour.Item{UseInAir: putOn, Dispense: dress})
		}
	}
}

// putOn moves held armour to its place, if that is free.
func putOn(_ *behaviour.Set, p *entity.Player) {
	held := p.Inventory.Held()
	place, _ := held.WornOn()
	if p.Inventory.Armour[place].Empty() {
		p.Inventory.Armour[place] = held.WithCount(1)
		held.Take(1)
	}
}

// dress puts armour on the first player or armour stand in front that has its place free.
func dress(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	place, _ := d.Stack.WornOn()
	for _, e := range s.Level.Overlapping(d.Front().Box()) {
		wears := e.Living != nil && (e.Player != nil || e.Kind == entity.StandKind)
		if wears && e.Living.Alive() && e.Living.Armour()[place].Empty() {
			e.Living.Armour()[place] = d.Stack.Take(1)
			return behaviour.Dispensed
		}
	}
	return s.Eject(d)
}
