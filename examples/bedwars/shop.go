package main

import (
	"fmt"

	"mc47/api"
)

// offer is one slot of the shop.
type offer struct {
	item  api.Item
	price int
	in    currency
}

type currency struct{ item, name string }

var (
	iron     = currency{"iron_ingot", "iron"}
	gold     = currency{"gold_ingot", "gold"}
	diamonds = currency{"diamond", "diamonds"}
)

var offers = []offer{
	{api.Item{Type: "wool", Count: 16}, 4, iron},
	{api.Item{Type: "end_stone", Count: 12}, 24, iron},
	{api.Item{Type: "stone_sword", Unbreakable: true}, 10, iron},
	{api.Item{Type: "iron_pickaxe", Unbreakable: true}, 3, gold},
	{api.Item{Type: "iron_leggings", Unbreakable: true}, 8, gold},
	{api.Item{Type: "golden_apple"}, 3, gold},
	{api.Item{Type: "tnt"}, 4, gold},
	{api.Item{Type: "diamond_sword", Unbreakable: true}, 4, diamonds},
	{api.Item{Type: "ender_pearl"}, 2, diamonds},
}

func newShop(server *api.Server, buy func(*api.Player, offer)) (*api.Menu, error) {
	menu, err := server.NewMenu("Shop", 1)
	if err != nil {
		return nil, err
	}
	for slot, o := range offers {
		shown := o.item
		shown.Lore = []string{fmt.Sprintf("%sCosts %d %s", api.Gray, o.price, o.in.name)}
		err = menu.Set(slot, shown, func(click *api.MenuClick) { buy(click.Player, o) })
		if err != nil {
			return nil, err
		}
	}
	return menu, nil
}

func (l *lobby) buy(p *api.Player, o offer) {
	m := l.matches[p]
	if m == nil || p.Mode() == api.Spectator {
		return
	}
	if !p.Take(o.in.item, o.price) {
		p.Tell(fmt.Sprintf("%sThat costs %d %s.", api.Red, o.price, o.in.name))
		return
	}
	bought := o.item
	if bought.Type == "wool" {
		bought.Damage = m.teamOf[p].wool
	}
	left, err := p.Give(bought)
	if left > 0 && err == nil {
		bought.Count = left
		_, err = m.world.DropItem(p.Location().Pos, bought)
	}
	l.warn(err)
}
