package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
)

func defineArmour(t *behaviour.Table) {
	for id := item.IronShovel; id <= item.Banner; id++ {
		if id.Kind().Armour.Points > 0 {
			t.DefineItem(id, behaviour.Item{UseInAir: putOn})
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
