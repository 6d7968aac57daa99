package mob

import (
	"mc47/internal/entity"
	"mc47/internal/item"
)

func (m *Mob) pickUpItems() {
	if !m.PicksUpLoot || !m.Alive() || m.Removed || !m.Griefs() {
		return
	}
	for _, e := range m.Level.ItemsIn(m.Box.Grow(1, 0, 1)) {
		it := e.Actor.(*entity.Item)
		if it.Delay == 0 && m.self.Wants(it) {
			m.self.PickUp(it)
		}
	}
}

func slotFor(stack item.Stack) int {
	place, worn := stack.WornOn()
	if worn {
		return place + 1
	}
	return 0
}

// Wants reports whether an item is better than what is in its slot.
func (m *Mob) Wants(it *entity.Item) bool {
	found := it.Stack()
	own := *m.Equipped(slotFor(found))
	aloneTagged := found.Tag != nil && own.Tag == nil
	switch {
	case own.Empty():
		return true
	case strength(found) == 0:
		return found.ID == item.Bow && own.ID == item.Bow && aloneTagged
	case strength(found) == strength(own):
		return found.Damage > own.Damage || aloneTagged
	}
	return strength(found) > strength(own)
}

// strength is 0 for what is neither a sword nor armour.
func strength(stack item.Stack) float32 {
	kind := stack.Kind()
	switch stack.ID {
	case item.WoodenSword, item.StoneSword, item.IronSword, item.GoldenSword, item.DiamondSword:
		return kind.AttackDamage
	}
	return float32(kind.Armour.Points)
}

// PickUp equips an item, which will drop at its death.
func (m *Mob) PickUp(it *entity.Item) {
	slot := slotFor(it.Stack())
	if m.Chance(m.DropChances[slot] + 0.1) {
		m.Level.Spill(m.Pos, *m.Equipped(slot))
	}
	*m.Equipped(slot), m.DropChances[slot] = it.Stack(), sureDrop
	m.SetPersistent(true)
	m.Level.Audience.Collected(&it.Entity, &m.Entity)
	it.Removed = true
}
