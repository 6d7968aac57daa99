package entity

import (
	"github.com/google/uuid"

	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

// Equipment is what an entity holds and wears: the hand, then boots to helmet.
type Equipment [5]item.Stack

// weaponUUID names the modifier that a weapon or a tool gives.
var weaponUUID = uuid.MustParse("CB3F55D3-645C-4F38-A497-9C13A33DB5CF")

// Equipment is what those who see it are shown of its items.
func (lv *Living) Equipment() (worn Equipment) {
	for slot := range worn {
		worn[slot] = *lv.Equipped(slot)
	}
	return worn
}

// Held is the stack in its hand.
func (lv *Living) Held() *item.Stack {
	if lv.Player != nil {
		return lv.Player.Inventory.Held()
	}
	return &lv.gear[0]
}

// Armour is what it wears, from boots to helmet.
func (lv *Living) Armour() *[4]item.Stack {
	if lv.Player != nil {
		return &lv.Player.Inventory.Armour
	}
	return (*[4]item.Stack)(lv.gear[1:])
}

// Equipped is the stack in one slot of its Equipment.
func (lv *Living) Equipped(slot int) *item.Stack {
	if slot == 0 {
		return lv.Held()
	}
	return &lv.Armour()[slot-1]
}

// noticeEquipment shows what has changed since the last step. Only now does a
// new weapon's damage count, while its enchantments count at once.
func (lv *Living) noticeEquipment() {
	for slot := range lv.shown {
		was, now := &lv.shown[slot], lv.Equipped(slot)
		if was.Empty() && now.Empty() || was.Equal(*now) {
			continue
		}
		lv.Level.Audience.Equipped(&lv.Entity, slot, *now)
		for _, m := range modifiersOf(*was) {
			lv.unmodify(m.key, m.UUID)
		}
		for _, m := range modifiersOf(*now) {
			lv.modify(m.key, m.Modifier)
		}
		*was = *now
	}
}

type keyedModifier struct {
	key string
	Modifier
}

// modifiersOf lists what a stack does to its bearer. A list in its tag replaces its own.
func modifiersOf(stack item.Stack) (all []keyedModifier) {
	_, custom := nbt.Get[nbt.List](stack.Tag.Tree(), "AttributeModifiers")
	if !custom {
		extra := stack.Kind().AttackDamage - fistDamage
		if extra > 0 {
			return []keyedModifier{{AttackKey, Modifier{UUID: weaponUUID, Amount: float64(extra)}}}
		}
		return nil
	}
	for _, saved := range nbt.Items[nbt.Compound](stack.Tag.Tree(), "AttributeModifiers") {
		m, ok := loadModifier(saved)
		if ok {
			all = append(all, keyedModifier{tag.Text(saved, "AttributeName"), m})
		}
	}
	return all
}

// WearHeld takes durability from the held item.
func (p *Player) WearHeld(amount int) { p.Wear(p.Inventory.Held(), amount) }

// Wear takes durability from one of its items.
func (lv *Living) Wear(stack *item.Stack, amount int) {
	id, creative := stack.ID, lv.Player != nil && lv.Player.Mode == Creative
	if creative || amount <= 0 || !stack.Wear(amount, lv.Level.Rand) {
		return
	}
	lv.MakeSound("random.break", 0.8, 0.8+lv.Level.UpTo(0.4))
	if lv.Player != nil {
		lv.Player.Count(stat.BreakItem[int(id)], 1)
	}
}

// armourLevel is the highest level of an enchantment that it wears.
func (lv *Living) armourLevel(e item.Enchantment) (level int) {
	for i := range lv.Armour() {
		piece := &lv.Armour()[i]
		if piece.Tag != nil {
			level = max(level, piece.Enchantment(e))
		}
	}
	return level
}
