package mob_test

import (
	"fmt"
	"strings"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

const tradeGoodsSlot, tradeHandSlot = 2, 30

// tradeClick claims no result, and answers the refusal that this may bring.
func (p *pen) tradeClick(slot int16, mode inventory.Mode) {
	p.A.Send(&packet.Click{Window: 1, Slot: slot, Mode: int8(mode), Action: 1})
	p.Tick()
	p.A.Send(&packet.ClientTransaction{Transaction: packet.Transaction{Window: 1, Action: 1, Accepted: true}})
}

func (p *pen) tradeLayDown(from, to int16) {
	p.tradeClick(from, inventory.Pick)
	p.tradeClick(to, inventory.Pick)
}

func (p *pen) tradeCarried() map[string]int { return servertest.Tally(p.player().Inventory.Main[:]) }

func tradeOffers(m *mob.Mob) []nbt.Compound {
	offers, _ := nbt.Get[nbt.Compound](m.Saved(), "Offers")
	return nbt.Items[nbt.Compound](offers, "Recipes")
}

func TestUsedUpOfferIsRestockedAndTheCareerAdvances(t *testing.T) {
	p := newPen(t)
	v := p.summon(mob.VillagerKind, 0, 2, `{Career:1,CareerLevel:1,Offers:{Recipes:[{buy:{id:wheat,Count:10},sell:{id:emerald,Count:1},maxUses:2}]}}`)
	p.hold("wheat 64")
	p.use(v)
	p.tradeLayDown(tradeHandSlot, 1)
	p.tradeClick(tradeGoodsSlot, inventory.Shift)
	expect.Equal(t, "emeralds", p.tradeCarried()["emerald:0"], 2)
	expect.Equal(t, "orbs", len(p.all(entity.OrbKind)), 2)
	p.Ticks(50)
	expect.Equal(t, "offers while the window is open", len(tradeOffers(v)), 1)

	p.A.Send(&packet.ClientCloseWindow{Window: 1})
	p.Tick()
	expect.Equal(t, "wheat dropped", p.dropped()["wheat"], 44)
	ticks := p.until(45, "the next level", func() bool { return len(tradeOffers(v)) == 3 })
	most, _ := nbt.Number[int](tradeOffers(v)[0], "maxUses")
	if ticks != 39 || most < 4 || most > 14 || v.EffectLevel(item.Regeneration) != 1 {
		t.Errorf("after %d ticks it allows %d uses, and has %v", ticks, most, v.Effects())
	}
}

func TestSelectedOfferTakesBothPricesInEitherOrder(t *testing.T) {
	p := newPen(t)
	const price = `buy:{id:book,Count:1,tag:{mark:1}},buyB:{id:emerald,Count:3}`
	v := p.summon(mob.VillagerKind, 0, 2, `{NoAI:1,Offers:{Recipes:[{`+price+`,sell:{id:apple,Count:1}},{`+price+`,sell:{id:cake,Count:1}}]}}`)
	p.hold("emerald 7")
	p.Command("replaceitem entity A slot.hotbar.1 book 5")
	p.Command("replaceitem entity A slot.hotbar.2 book 5 0 {mark:1,other:2}")
	p.use(v)
	p.A.Send(&packet.ClientPayload{Payload: packet.Payload{Channel: "MC|TrSel", Data: []byte{0, 0, 0, 1}}})
	p.tradeLayDown(tradeHandSlot, 0)
	p.tradeLayDown(tradeHandSlot+1, 1)
	p.tradeClick(tradeGoodsSlot, inventory.Shift)
	expect.Equal(t, "cakes for books without the tag", p.tradeCarried()["cake:0"], 0)

	p.tradeLayDown(tradeHandSlot+2, 1)
	p.tradeClick(tradeGoodsSlot, inventory.Shift)
	expect.Equal(t, "goods", fmt.Sprint(p.tradeCarried()), "map[cake:0:2]")

	p.Command("entitydata @e[type=Villager] {Offers:{Recipes:[]}}")
	p.Tick()
	servertest.One[*packet.CloseWindow](p.A)
	expect.Equal(t, "what is given back", fmt.Sprint(p.dropped()), "map[book:8 emerald:1]")
}

func TestEveryCareerHasSoundOffersToItsLastLevel(t *testing.T) {
	p := newPen(t)
	books := 0
	for profession, careers := range []int{4, 1, 1, 3, 2} {
		for career := range careers {
			for level := 1; level <= 6; level++ {
				v := p.summon(mob.VillagerKind, 0, 2, fmt.Sprintf("{NoAI:1,Profession:%d,Career:%d,CareerLevel:%d}", profession, career+1, level))
				p.use(v)
				if level == 1 && len(tradeOffers(v)) == 0 {
					t.Errorf("career %d of profession %d has no second level", career+1, profession)
				}
				for _, offer := range tradeOffers(v) {
					text := nbt.Format(offer)
					if strings.Contains(text, "enchanted_book") {
						books++
						expect.Contains(t, "an offer", text, "StoredEnchantments")
					}
				}
				v.Removed = true
				p.Tick()
			}
		}
	}
	expect.Equal(t, "enchanted books", books, 2)
}

func TestVillagerWakesWithItsOffersAndWhatWeDoNotKnow(t *testing.T) {
	p := newPen(t)
	v := p.summon(mob.VillagerKind, 0, 2, `{NoAI:1,Profession:3,Career:2,CareerLevel:2,Riches:9,Willing:1,Inventory:[{id:bread,Count:5},{id:"mod:rice",Count:1}],`+
		`Offers:{Recipes:[{buy:{id:coal,Count:17},sell:{id:emerald,Count:1},uses:3,note:old},{buy:{id:"mod:gem",Count:1},sell:{id:emerald,Count:1}}]}}`)
	before := v.Saved()
	p.Restart()
	p.A, p.Level = p.Join("A", penCentre), p.Zone().Level
	v = mob.Of(p.all(mob.VillagerKind)[0])
	for _, name := range []string{"Offers", "Inventory", "Profession", "Career", "CareerLevel", "Riches", "Willing"} {
		want, _ := nbt.Get[nbt.Tag](before, name)
		got, _ := nbt.Get[nbt.Tag](v.Saved(), name)
		expect.Equal(t, name, nbt.Format(got), nbt.Format(want))
	}
	for _, part := range []string{"mod:gem", "mod:rice", "note", "uses:3", "Riches:9"} {
		expect.Contains(t, "its tags", nbt.Format(v.Saved()), part)
	}
	p.use(v)
	expect.Contains(t, "the title", fmt.Sprint(servertest.One[*packet.OpenWindow](p.A).Title), "entity.Villager.weapon")
	expect.Equal(t, "offers shown", servertest.One[*packet.ServerPayload](p.A).Data[4], 1)
}

func TestAListOfOffersIsCutToWhatItsPacketCounts(t *testing.T) {
	p := newPen(t)
	v := p.summon(mob.VillagerKind, 0, 2, "{}")
	tags, err := nbt.Parse("{Offers:{Recipes:[" + strings.Repeat("{buy:{id:coal},sell:{id:cake}},", 300) + "]}}")
	expect.NoError(t, err)
	expect.NoError(t, v.Reload(v.Saved().Merged(tags)))
	p.use(v)
	expect.Equal(t, "offers shown", servertest.One[*packet.ServerPayload](p.A).Data[4], 255)
	expect.Equal(t, "offers kept", len(tradeOffers(v)), 300)
}
