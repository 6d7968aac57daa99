package inventory

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

var (
	beaconPayments = []item.ID{item.Emerald, item.Diamond, item.GoldIngot, item.IronIngot}
	beaconEffects  = []item.EffectID{item.Speed, item.Haste, item.Strength, item.JumpBoost, item.Regeneration, item.Resistance}
)

func isPayment(s item.Stack) bool { return slices.Contains(beaconPayments, s.ID) }

// beaconEffect is 0 for an effect that no beacon gives.
func beaconEffect(id int) item.EffectID {
	for _, effect := range beaconEffects {
		if int(effect) == id {
			return effect
		}
	}
	return 0
}

// Beacon has one slot for a payment, and the effects that the last one bought.
type Beacon struct {
	Container
	Levels             int // of its pyramid; -1 until it has looked
	Primary, Secondary item.EffectID
}

// LoadBeacon reads a beacon's block entity.
func LoadBeacon(saved nbt.Compound) *Beacon {
	b := &Beacon{Container: LoadContainer(saved, 1)}
	b.Levels, _ = nbt.Number[int](saved, "Levels")
	primary, _ := nbt.Number[int](saved, "Primary")
	secondary, _ := nbt.Number[int](saved, "Secondary")
	b.Primary, b.Secondary = beaconEffect(primary), beaconEffect(secondary)
	return b
}

// Saved has the payment too, if there is one. Vanilla loses that.
func (b *Beacon) Saved() nbt.Compound {
	saved := b.Container.Saved()
	if len(nbt.Items[nbt.Compound](saved, "Items")) == 0 {
		saved.Delete("Items")
	}
	saved.Set("Primary", nbt.Int(b.Primary))
	saved.Set("Secondary", nbt.Int(b.Secondary))
	saved.Set("Levels", nbt.Int(b.Levels))
	return saved
}

// Admits keeps to the rules of its window.
func (b *Beacon) Admits(_ int, stack item.Stack) bool { return isPayment(stack) }

// ShowsEachChange is false.
func (b *Beacon) ShowsEachChange() bool { return false }

// Window returns a player's window on the beacon.
func (b *Beacon) Window(p *Player, user User) *Window {
	w, payment := newWindow(p, user), &b.Slots[0]
	w.slots = append(w.slots, slot{stack: payment, accepts: isPayment, limit: justOne})
	w.route = func(from int, stack item.Stack) span {
		switch {
		case from < w.main:
			return w.carried().reversed()
		case payment.Empty() && isPayment(stack) && stack.Count == 1:
			return only(0)
		}
		return w.across(from)
	}
	w.properties = func(all bool) {
		if all {
			user.ShowProperty(0, b.Levels)
			user.ShowProperty(1, int(b.Primary))
			user.ShowProperty(2, int(b.Secondary))
		}
	}
	w.chooseEffects = b.choose
	return w.finish()
}

// choose does not look at the levels, as in vanilla.
func (b *Beacon) choose(primary, secondary int) {
	paid := b.Slots[0].Take(1)
	if !paid.Empty() {
		b.Primary, b.Secondary = beaconEffect(primary), beaconEffect(secondary)
	}
}

// ChooseEffects spends a beacon's payment. Other windows ignore it.
func (w *Window) ChooseEffects(primary, secondary int) {
	if w.chooseEffects != nil {
		w.chooseEffects(primary, secondary)
	}
}
