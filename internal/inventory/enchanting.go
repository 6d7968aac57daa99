package inventory

import (
	"mc47/internal/item"
	"mc47/internal/score/stat"
)

const (
	subjectSlot = iota
	lapisSlot
)

const (
	offerCount  = 3
	lapisDamage = 4
	noHint      = -1
)

// Surroundings are what an enchanting table needs of the world.
type Surroundings struct {
	Bookshelves func() int
	NewSeed     func() int32
}

type enchantingTable struct {
	Surroundings
	window *Window
	slots  [2]item.Stack
	offers [offerCount]offer
}

// EnchantingTable returns the window of an enchanting table.
func EnchantingTable(p *Player, user User, around Surroundings) *Window {
	w := newWindow(p, user)
	t := &enchantingTable{Surroundings: around, window: w}
	w.slots = []slot{
		{stack: &t.slots[subjectSlot], accepts: anything, limit: justOne, single: true, touched: t.makeOffers},
		{stack: &t.slots[lapisSlot], accepts: isLapis, touched: t.makeOffers},
	}
	w.lent = t.slots[:]
	w.route = func(from int, stack item.Stack) span {
		switch {
		case from < w.main:
			return w.carried().reversed()
		case isLapis(stack):
			return only(lapisSlot)
		}
		return only(subjectSlot)
	}
	w.properties, w.button = t.show, t.accept
	return w.finish()
}

func isLapis(s item.Stack) bool { return s.ID == item.Dye && s.Damage == lapisDamage }

// makeOffers sends them at once, even in the middle of a click.
func (t *enchantingTable) makeOffers() {
	t.offers = [offerCount]offer{}
	if subject := t.slots[subjectSlot]; enchantable(subject) {
		t.offers = makeOffers(subject, t.Bookshelves(), t.window.player.EnchantmentSeed)
		t.window.Report()
	}
}

func enchantable(s item.Stack) bool {
	if s.Tag.Tree().Has("ench") {
		return false
	}
	return s.Kind().Durability > 0 || s.ID == item.Book && s.Count == 1
}

// show sends every property each time, changed or not, as vanilla does.
func (t *enchantingTable) show(bool) {
	user := t.window.user
	for i, o := range t.offers {
		user.ShowProperty(i, o.level)
	}
	user.ShowProperty(offerCount, int(t.window.player.EnchantmentSeed&-16))
	for i, o := range t.offers {
		hint := noHint
		if len(o.enchantments) > 0 {
			hint = int(o.hint.ID) | o.hint.Level<<8
		}
		user.ShowProperty(offerCount+1+i, hint)
	}
}

// accept enchants the item. The nth offer needs its level, but costs only n
// levels and n lapis.
func (t *enchantingTable) accept(button int) {
	if button < 0 || button >= offerCount {
		return
	}
	user, o, price := t.window.user, t.offers[button], button+1
	affordable := user.Creative() || t.slots[lapisSlot].Size() >= price && user.Levels() >= o.level
	subject := t.slots[subjectSlot]
	if subject.ID == item.Book {
		subject.ID = item.EnchantedBook
	}
	subject = subject.WithEnchantments(o.enchantments)
	if !affordable || len(o.enchantments) == 0 || subject.Check() != nil {
		return
	}
	t.slots[subjectSlot] = subject
	user.SpendLevels(price)
	user.Count(stat.ItemEnchanted, 1)
	if !user.Creative() {
		t.slots[lapisSlot].Take(price)
	}
	t.window.player.EnchantmentSeed = t.NewSeed()
	t.makeOffers()
}
