package mob

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"mc47/internal/inventory"
	"mc47/internal/item"
)

const (
	farmer      = 0 // the profession, whatever the career
	professions = 5
	usualUses   = 7
)

// career is a row of data/trades.json.
type career struct {
	Title      string
	Profession int
	Levels     [][]offerRule
}

// offerRule is what an offer is drawn from.
type offerRule struct {
	Pay     []Loot
	Get     Loot
	Enchant string // "table", "book" or nothing
}

//go:embed data/trades.json
var tradesJSON []byte

// careersOf lists each profession's careers, which are numbered from 1.
var careersOf = func() (byProfession [professions][]career) {
	var all []career
	err := json.Unmarshal(tradesJSON, &all)
	if err != nil {
		panic(fmt.Sprintf("mob: the built-in offers are broken: %v", err))
	}
	for _, c := range all {
		byProfession[c.Profession] = append(byProfession[c.Profession], c)
	}
	return byProfession
}()

// ownCareer is nil for a number that its profession lacks.
func (v *villager) ownCareer() *career {
	careers := careersOf[v.profession()]
	if v.career < 1 || v.career > len(careers) {
		return nil
	}
	return &careers[v.career-1]
}

// title is the translation key of its window.
func (v *villager) title() string {
	own, careers := v.ownCareer(), careersOf[v.profession()]
	switch {
	case own != nil:
		return own.Title
	case len(careers) == 1:
		return careers[0].Title
	}
	return "entity.Villager.name"
}

// advanceCareer adds the offers of the next level, or starts a career.
func (v *villager) advanceCareer() {
	v.careerLevel++
	if v.career == 0 || v.careerLevel == 1 {
		v.career, v.careerLevel = v.Between(1, len(careersOf[v.profession()])), 1
	}
	v.hasOffers = true
	own := v.ownCareer()
	if own == nil || v.careerLevel < 1 || v.careerLevel > len(own.Levels) {
		return
	}
	for _, rule := range own.Levels[v.careerLevel-1] {
		v.offers = append(v.offers, &offer{Trade: v.drawTrade(rule), rewardsExperience: true})
	}
}

func (v *villager) drawTrade(rule offerRule) inventory.Trade {
	draw := func(l Loot) item.Stack {
		return item.Stack{ID: l.Item, Count: 1, Damage: l.Damage}.WithCount(v.Between(l.Min, l.Max))
	}
	t := inventory.Trade{Goods: draw(rule.Get), MaxUses: usualUses}
	for i, price := range rule.Pay {
		t.Price[i] = draw(price)
	}
	switch rule.Enchant {
	case "table":
		t.Goods = inventory.Treasure(t.Goods, v.Between(5, 19), v.Level.Rand.Int32())
	case "book":
		kind := item.EnchantmentKinds[v.Level.Rand.IntN(len(item.EnchantmentKinds))]
		level := v.Between(1, kind.MaxLevel)
		t.Goods = t.Goods.WithEnchantments([]item.Enchanted{{ID: kind.ID, Level: level}})
		t.Price[1] = t.Price[1].WithCount(min(2+3*level+v.Between(0, 10*level+4), item.MaxCount))
	}
	return t
}
