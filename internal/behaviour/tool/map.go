package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
)

func defineMap(t *behaviour.Table) {
	t.DefineItem(item.Map, behaviour.Item{UseInAir: startMap})
}

func startMap(_ *behaviour.Set, p *entity.Player) {
	number, made := p.Client.MakeMap()
	if !made {
		return
	}
	if p.Held().Size() > 1 {
		p.CountUse(item.Map)
	}
	behaviour.ExchangeFor(p, item.Stack{ID: item.FilledMap, Count: 1, Damage: number})
}
