package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
)

func defineFood(t *behaviour.Table) {
	for id := item.IronShovel; id <= item.Banner; id++ {
		if id.Kind().Food != nil {
			t.DefineItem(id, behaviour.Item{UseInAir: startEating, Finish: finishEating})
		}
	}
}

func startEating(s *behaviour.Set, p *entity.Player) {
	food := p.Inventory.Held().Food()
	if food != nil && (p.Hungry() || food.AlwaysEdible && !p.Mode.Invulnerable()) {
		s.StartUsing(p)
	}
}

func finishEating(s *behaviour.Set, p *entity.Player) {
	food := p.Inventory.Held().Food()
	p.Food.Eat(food.Hunger, food.SaturationModifier)
	s.SoundAt(p, "random.burp", 0.5, s.Jitter(0.9, 0.1))
	for _, e := range food.Effects {
		if s.Level.Rand.Float32() < e.Chance {
			p.AddEffect(item.Effect{ID: item.EffectID(e.Effect), Amplifier: e.Amplifier, Ticks: e.Ticks})
		}
	}
	behaviour.UseUp(p, food.Leaves)
}
