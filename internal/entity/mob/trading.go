package mob

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

const restockDelay = 40 // thinking ticks without a customer

// shop is a villager's trade.
type shop struct {
	career, careerLevel int
	riches              int  // emeralds that it has been paid
	hasOffers           bool // they have been drawn, though there may be none
	offers              []*offer
	foreignOffers       []nbt.Compound // with items that 1.8 lacks: kept, and not shown

	customer    *entity.Player
	restockWait int
	patron      *entity.Player // whose trade has armed the restock
}

type offer struct {
	inventory.Trade
	rewardsExperience bool
	saved             nbt.Compound // as it was loaded
}

// Use opens an adult's window.
func (v *villager) Use(p *entity.Player) bool {
	if p.Held().ID == item.SpawnEgg || !v.Alive() || v.Young || v.hasCustomer() {
		return v.Ageable.Use(p)
	}
	if !v.hasOffers {
		v.advanceCareer()
	}
	if len(v.offers) > 0 {
		p.Client.OpenWindow(v.screenFor(p))
	}
	p.Count(stat.TalkedToVillager, 1)
	return true
}

func (v *villager) hasCustomer() bool { return v.customer != nil && !v.customer.Removed }

func (v *villager) screenFor(p *entity.Player) inventory.Screen {
	visit := &tradeVisit{villager: v}
	for _, o := range v.offers {
		visit.trades = append(visit.trades, &o.Trade)
	}
	return inventory.Screen{
		Type: "minecraft:villager", Title: v.title(), Name: v.CustomName(), Slots: 3, Trades: visit.trades,
		Window: func(carried *inventory.Player, user inventory.User) *inventory.Window {
			return inventory.Trading(carried, user, visit)
		},
		Usable: func() bool { return v.customer == p && ai.Present(&v.Entity) },
		Viewers: func(change int) {
			if change > 0 {
				v.customer = p
			} else if v.customer == p {
				v.customer = nil
			}
		},
	}
}

// tradeVisit is the villager as one window knows it.
type tradeVisit struct {
	villager *villager
	trades   []*inventory.Trade
}

func (t *tradeVisit) Trades() []*inventory.Trade { return t.trades }

func (t *tradeVisit) Appraise(enough bool) {
	const pause = 20
	v := t.villager
	if v.quietTicks > pause-v.Sounds.Gap {
		v.answer(enough)
	}
}

func (t *tradeVisit) Sold(index int) { t.villager.sold(t.villager.offers[index]) }

func (v *villager) answer(yes bool) {
	v.quietTicks = -v.Sounds.Gap
	if yes {
		v.Say("mob.villager.yes")
	} else {
		v.Say("mob.villager.no")
	}
}

func (v *villager) sold(o *offer) {
	v.answer(true)
	points := v.Between(3, 6)
	if o.Uses == 1 || v.OneIn(5) {
		v.restockWait, v.patron, v.willing = restockDelay, v.customer, true
		points += 5
	}
	if o.Price[0].ID == item.Emerald {
		v.riches += o.Price[0].Size()
	}
	if o.rewardsExperience {
		v.Level.SpawnOrb(v.Pos.Up(0.5), points)
	}
}

func (v *villager) awaitRestock() {
	if v.restockWait == 0 || v.hasCustomer() {
		return
	}
	v.restockWait--
	if v.restockWait > 0 {
		return
	}
	for _, o := range v.offers {
		if o.UsedUp() {
			o.MaxUses = int32(min(int(o.MaxUses)+v.Between(1, 6)+v.Between(1, 6), math.MaxInt32))
		}
	}
	v.advanceCareer()
	if v.village != nil {
		v.Show(statusJoy)
		v.village.changeReputation(v.patron, +1)
	}
	v.patron = nil
	v.AddEffect(item.Effect{ID: item.Regeneration, Ticks: 200})
}

// serveCustomer holds a villager still. When it stops, the window closes.
type serveCustomer struct {
	v *villager
	ai.Plain
}

func (*serveCustomer) Uses() ai.Uses  { return ai.Move | ai.Jump }
func (g *serveCustomer) Stop(*ai.Mob) { g.v.customer = nil }

func (g *serveCustomer) Start(m *ai.Mob) bool {
	serves := g.Continues(m)
	if serves {
		m.Navigator.Stop()
	}
	return serves
}

func (g *serveCustomer) Continues(m *ai.Mob) bool {
	return g.v.hasCustomer() && m.OnGround && !m.InWater && !m.VelocityChanged && m.DistSq(&g.v.customer.Entity) <= 4*4
}

type watchCustomer struct {
	v *villager
	ai.Plain
}

func (*watchCustomer) Uses() ai.Uses            { return ai.Look }
func (g *watchCustomer) Start(*ai.Mob) bool     { return g.v.hasCustomer() }
func (g *watchCustomer) Continues(*ai.Mob) bool { return g.v.hasCustomer() }

func (g *watchCustomer) Tick(m *ai.Mob) {
	if g.v.hasCustomer() {
		m.LookAt(g.v.customer.Eyes())
	}
}

// load sends a customer away, since its window shows the old offers.
func (s *shop) load(saved nbt.Compound) {
	number := func(name string) int { return int(tag.Number[int32](saved, name)) }
	list, hasOffers := nbt.Get[nbt.Compound](saved, "Offers")
	*s = shop{career: number("Career"), careerLevel: number("CareerLevel"), riches: number("Riches"), hasOffers: hasOffers}
	for _, recipe := range nbt.Items[nbt.Compound](list, "Recipes") {
		o, known := loadOffer(recipe)
		if known {
			s.offers = append(s.offers, o)
		} else {
			s.foreignOffers = append(s.foreignOffers, recipe)
		}
	}
}

func loadOffer(saved nbt.Compound) (o *offer, known bool) {
	o = &offer{saved: saved, rewardsExperience: tag.NumberOr[int8](saved, "rewardExp", 1) != 0}
	o.Uses, o.MaxUses = tag.Number[int32](saved, "uses"), tag.NumberOr[int32](saved, "maxUses", usualUses)
	o.Price[0], _ = tag.Stack(saved, "buy")
	o.Price[1], _ = tag.Stack(saved, "buyB")
	o.Goods, _ = tag.Stack(saved, "sell")
	second, _ := nbt.Get[nbt.Compound](saved, "buyB")
	return o, !o.Price[0].Empty() && !o.Goods.Empty() && (!o.Price[1].Empty() || !second.Has("id"))
}

func (s *shop) save(c *nbt.Compound) {
	c.Set("Career", nbt.Int(s.career))
	c.Set("CareerLevel", nbt.Int(s.careerLevel))
	c.Set("Riches", nbt.Int(s.riches))
	if !s.hasOffers {
		return
	}
	var recipes []nbt.Compound
	for _, o := range s.offers {
		recipes = append(recipes, o.save())
	}
	list, _ := nbt.Get[nbt.Compound](*c, "Offers")
	c.Set("Offers", list.Merged(nbt.Compound{{Name: "Recipes", Tag: nbt.ListOf(append(recipes, s.foreignOffers...)...)}}))
}

func (o *offer) save() nbt.Compound {
	saved := slices.Clone(o.saved)
	saved.Set("buy", o.Price[0].Saved())
	if !o.Price[1].Empty() {
		saved.Set("buyB", o.Price[1].Saved())
	}
	saved.Set("sell", o.Goods.Saved())
	saved.Set("uses", nbt.Int(o.Uses))
	saved.Set("maxUses", nbt.Int(o.MaxUses))
	saved.Set("rewardExp", nbt.Bool(o.rewardsExperience))
	return saved
}
