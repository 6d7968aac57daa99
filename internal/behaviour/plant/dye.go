package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/item"
)

const effectBoneMeal = 2005

// The dyes that do something to a block, by their damage.
const (
	cocoaBeans = 3
	boneMeal   = 15
)

func defineDye(t *behaviour.Table) {
	t.DefineItem(item.Dye, behaviour.Item{UseOnBlock: useDye})
}

func useDye(s *behaviour.Set, c behaviour.Click) bool {
	damage := c.Player.Inventory.Held().Damage
	return damage == cocoaBeans && s.PlaceHeld(c) || damage == boneMeal && spreadBoneMeal(s, c)
}

func spreadBoneMeal(s *behaviour.Set, c behaviour.Click) bool {
	fertilise := s.Row(c.State).Fertilise
	if fertilise == nil || !s.MayBuild(c.Player, c.Pos.Side(c.Face), c.Face) || !fertilise(s, c.Pos, c.State) {
		return false
	}
	c.Player.Inventory.Held().Take(1)
	s.Level.WorldEffect(effectBoneMeal, c.Pos, 0, nil)
	return true
}
