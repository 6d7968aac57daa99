package inventory

import (
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	bottleSlots    = 3
	ingredientSlot = bottleSlots
	brewTicks      = 400
)

func isBottle(s item.Stack) bool { return s.ID == item.Potion || s.ID == item.GlassBottle }

// BrewingStand brews one ingredient into up to three potions.
type BrewingStand struct {
	Container
	left    int     // ticks; 0 while idle
	brewing item.ID // the ingredient that it began with
}

// LoadBrewingStand reads a brewing stand's block entity.
func LoadBrewingStand(saved nbt.Compound) *BrewingStand {
	b := &BrewingStand{Container: LoadContainer(saved, bottleSlots+1)}
	b.left, _ = nbt.Number[int](saved, "BrewTime")
	b.brewing = b.Slots[ingredientSlot].ID
	return b
}

// Saved returns the block entity.
func (b *BrewingStand) Saved() nbt.Compound {
	saved := b.Container.Saved()
	saved.Set("BrewTime", nbt.Short(b.left))
	return saved
}

// Bottles has a bit for each full bottle slot, as the block's metadata does.
func (b *BrewingStand) Bottles() (bits int) {
	for i, bottle := range b.Slots[:bottleSlots] {
		if !bottle.Empty() {
			bits |= 1 << i
		}
	}
	return bits
}

// Advance runs the stand for a tick.
func (b *BrewingStand) Advance() {
	ingredient := b.Slots[ingredientSlot].ID
	switch {
	case !b.canBrew() || b.left > 0 && ingredient != b.brewing:
		b.left = 0
	case b.left <= 0:
		b.left, b.brewing = brewTicks, ingredient
	default:
		b.left--
		if b.left == 0 {
			b.finish()
		}
	}
}

// result is what the ingredient makes of a bottle.
func (b *BrewingStand) result(bottle item.Stack) (damage int16, changes bool) {
	ingredient := b.Slots[ingredientSlot]
	if bottle.ID != item.Potion || !isBrewingIngredient(ingredient) {
		return 0, false
	}
	return brew(bottle.Damage, ingredient.ID)
}

func (b *BrewingStand) canBrew() bool {
	for _, bottle := range b.Slots[:bottleSlots] {
		if _, changes := b.result(bottle); changes {
			return true
		}
	}
	return false
}

func (b *BrewingStand) finish() {
	for i, bottle := range b.Slots[:bottleSlots] {
		if damage, changes := b.result(bottle); changes {
			b.Slots[i].Damage = damage
		}
	}
	b.Slots[ingredientSlot].Take(1)
}

// Window returns a player's window on the stand.
func (b *BrewingStand) Window(p *Player, user User) *Window {
	w := newWindow(p, user)
	count := func(taken item.Stack) { countBrewed(user, taken) }
	for i := range bottleSlots {
		w.slots = append(w.slots, slot{stack: &b.Slots[i], accepts: isBottle, limit: justOne, whole: true, taken: count})
	}
	w.slots = append(w.slots, slot{stack: &b.Slots[ingredientSlot], accepts: isBrewingIngredient, whole: true})
	w.route = func(from int, stack item.Stack) span {
		switch {
		case from < w.main:
			return w.carried().reversed()
		case b.Slots[ingredientSlot].Empty() && isBrewingIngredient(stack):
			return only(ingredientSlot)
		case isBottle(stack):
			return span{from: 0, to: bottleSlots}
		}
		return w.across(from)
	}
	w.watch([]*int{&b.left}, 0)
	return w.finish()
}
