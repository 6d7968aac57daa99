package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/item"
)

func defineSwords(t *behaviour.Table) {
	for id := item.IronShovel; id <= item.Banner; id++ {
		if id.Kind().UseAction == item.UseBlock {
			t.DefineItem(id, behaviour.Item{UseInAir: (*behaviour.Set).StartUsing})
		}
	}
}
