package entity

import (
	"github.com/google/uuid"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

// Equipment is what an entity holds and wears: the hand, then boots to helmet.
type Equipment [5]item.Stack

// weaponUUID names the modifier that a weapon or a tool gives.
var weaponUUID = uuid.MustParse("CB3F55D3-645C-4F38-A497-9C13A33DB5CF")

// Equipment is what those who see the entity are shown of its items.
func (e *Entity) Equipment() (worn Equipment) {
	if stand, ok := e.self.(*display); ok {
		return stand.equipment
	}
	if p := e.Player; p != nil {
		for slot := range worn {
			worn[slot] = *p.equipped(slot)
		}
	}
	return worn
}

func (p *Player) equipped(slot int) *item.Stack {
	if slot == 0 {
		return p.Inventory.Held()
	}
	return &p.Inventory.Armour[slot-1]
}

// noticeEquipment shows what has changed since the last step. Only now does a
// new weapon's damage count, while its enchantments count at once.
func (p *Player) noticeEquipment() {
	for slot := range p.shown {
		was, now := &p.shown[slot], p.equipped(slot)
		if was.Empty() && now.Empty() || was.Equal(*now) {
			continue
		}
		p.level.observer.Equipped(p, slot, *now)
		for _, m := range modifiersOf(*was) {
			p.attribute(m.key).Remove(m.UUID)
		}
		for _, m := range modifiersOf(*now) {
			p.attribute(m.key).Apply(m.Modifier)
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
	if _, custom := nbt.Get[nbt.List](stack.Tag.Tree(), "AttributeModifiers"); !custom {
		if extra := stack.Kind().AttackDamage - fistDamage; extra > 0 {
			return []keyedModifier{{attackKey, Modifier{UUID: weaponUUID, Amount: float64(extra)}}}
		}
		return nil
	}
	for _, saved := range nbt.Items[nbt.Compound](stack.Tag.Tree(), "AttributeModifiers") {
		m, ok := loadModifier(saved)
		if key := text(saved, "AttributeName"); ok && attributeIndex(key) >= 0 {
			all = append(all, keyedModifier{key, m})
		}
	}
	return all
}

// WearHeld takes durability from the held item.
func (p *Player) WearHeld(amount int) { p.Wear(p.Inventory.Held(), amount) }

// Wear takes durability from one of the player's items.
func (p *Player) Wear(stack *item.Stack, amount int) {
	if p.Mode != Creative && amount > 0 && stack.Wear(amount, p.level.Rand) {
		p.makeSound("random.break", 0.8, 0.8+p.level.upTo(0.4))
	}
}

// armourLevel is the highest level of an enchantment that the player wears.
func (p *Player) armourLevel(e item.Enchantment) (level int) {
	for i := range p.Inventory.Armour {
		if piece := &p.Inventory.Armour[i]; piece.Tag != nil {
			level = max(level, piece.Enchantment(e))
		}
	}
	return level
}
