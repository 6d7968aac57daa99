package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
)

// defineInertItems covers items that would make what is not simulated. A client
// takes most of them from its hand without waiting, and must be given them back.
func defineInertItems(t *behaviour.Table) {
	for _, id := range []item.ID{item.Map} {
		t.DefineItem(id, behaviour.Item{UseInAir: func(s *behaviour.Set, p *entity.Player) { p.Client.Decline() }})
	}
}
