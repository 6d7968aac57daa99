package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/geom"
	"mc47/internal/item"
)

const effectBoneMeal = 2005

// The dyes that do something to a block, by their damage.
const (
	cocoaBeans = 3
	boneMeal   = 15
)

func defineDye(t *behaviour.Table) {
	t.DefineItem(item.Dye, behaviour.Item{UseOnBlock: useDye, Dispense: dispenseDye})
}

func useDye(s *behaviour.Set, c behaviour.Click) bool {
	damage := c.Player.Inventory.Held().Damage
	return damage == cocoaBeans && s.PlaceHeld(c) || damage == boneMeal && spreadBoneMeal(s, c)
}

func spreadBoneMeal(s *behaviour.Set, c behaviour.Click) bool {
	return s.MayBuild(c.Player, c.Pos.Side(c.Face), c.Face) && s.AllowPlace(c.Player, c.Pos, behaviour.Air) &&
		fertiliseWith(s, c.Pos, c.Player.Inventory.Held())
}

func dispenseDye(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	if d.Stack.Damage != boneMeal {
		return s.Eject(d)
	}
	return s.DispenseOutcome(item.Dye, fertiliseWith(s, d.Front(), d.Stack))
}

func fertiliseWith(s *behaviour.Set, pos geom.BlockPos, meal *item.Stack) bool {
	state := s.World.Block(pos)
	fertilise := s.Row(state).Fertilise
	if fertilise == nil || !fertilise(s, pos, state) {
		return false
	}
	meal.Take(1)
	s.Level.WorldEffect(effectBoneMeal, pos, 0, nil)
	return true
}
