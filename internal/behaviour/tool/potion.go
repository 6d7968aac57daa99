package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
)

func defineDrinks(t *behaviour.Table) {
	t.DefineItem(item.Potion, behaviour.Item{UseInAir: usePotion, Finish: drinkPotion, Dispense: dispensePotion})
	t.DefineItem(item.MilkBucket, behaviour.Item{UseInAir: (*behaviour.Set).StartUsing, Finish: drinkMilk})
	t.DefineItem(item.GlassBottle, behaviour.Item{UseInAir: fillBottle})
}

// fillBottle leaves the water where it is.
func fillBottle(s *behaviour.Set, p *entity.Player) {
	hit, ok := s.AimedAt(p, behaviour.OutlineOrSource)
	if ok && s.World.Block(hit.Pos).IsWater() && s.MayBuild(p, hit.Pos.Side(hit.Face), hit.Face) {
		p.CountUse(item.GlassBottle)
		behaviour.Exchange(p, item.Potion)
	}
}

func usePotion(s *behaviour.Set, p *entity.Player) {
	if p.Inventory.Held().Splashes() {
		throwHeld(s, p, entity.PotionKind)
	} else {
		s.StartUsing(p)
	}
}

func dispensePotion(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	if !d.Stack.Splashes() {
		return s.Eject(d)
	}
	return behaviour.Launching(entity.PotionKind)(s, d)
}

func drinkPotion(_ *behaviour.Set, p *entity.Player) {
	for _, e := range p.Inventory.Held().PotionEffects() {
		p.AddEffect(e)
	}
	behaviour.UseUp(p, item.GlassBottle)
}

func drinkMilk(_ *behaviour.Set, p *entity.Player) {
	p.ClearEffects()
	behaviour.UseUp(p, item.Bucket)
}
