package mob

import (
	"cmp"

	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/world"
)

const (
	usualDropChance = 0.085
	sureDrop        = 2 // as a chance: it needs no player's credit, and is not worn down
	rareChance      = 0.025
	lootingChance   = 0.01 // for each level
	maxLooting      = 255  // of a forged weapon, so that one kill drops only so much
)

// Loot is one entry of what a mob drops.
type Loot struct {
	Item     item.ID
	Damage   int16
	Min, Max int
	Looting  Looting
	Cooked   item.ID // replaces the item if the mob burns
	Player   bool    // it needs a player's credit
	Stack    bool    // it drops as one entity
	Weight   int     // among the rare ones
}

// Looting is how that enchantment adds to a count.
type Looting string

// The ways.
const (
	Extra Looting = "extra" // by up to its level
	Widen Looting = "widen" // it raises the maximum
)

// Die drops the loot and the equipment.
func (m *Mob) Die(d entity.Damage) {
	if !m.dropsLoot() {
		return
	}
	looting := 0
	if d.By != nil && d.By.Player != nil {
		looting = max(0, min(d.By.Living.Held().Enchantment(item.Looting), maxLooting))
	}
	m.self.DropLoot(looting)
	m.dropEquipment(looting)
	if m.PlayerCredit > 0 && m.Chance(rareChance+float32(lootingChance*float32(looting))) {
		m.self.DropRare()
	}
}

// dropsLoot is false for the young, but for monsters.
func (m *Mob) dropsLoot() bool {
	return (!m.Young || m.traits.hostile()) && m.Level.World.Rules.On(world.DoMobLoot)
}

// DropLoot drops what the table lists.
func (m *Mob) DropLoot(looting int) {
	for _, loot := range m.traits.Drops {
		m.Drop(loot, looting)
	}
}

// DropRare drops one of the table's rare entries.
func (m *Mob) DropRare() {
	loot, ok := pickWeighted(m.Level, m.traits.Rare, func(l Loot) int { return cmp.Or(l.Weight, 1) })
	if ok {
		m.Drop(loot, 0)
	}
}

// pickWeighted reports false if nothing has any weight.
func pickWeighted[T any](l *entity.Level, all []T, weight func(T) int) (picked T, ok bool) {
	total := 0
	for _, one := range all {
		total += weight(one)
	}
	if total <= 0 {
		return picked, false
	}
	roll := l.Rand.IntN(total)
	for _, picked = range all {
		roll -= weight(picked)
		if roll < 0 {
			break
		}
	}
	return picked, true
}

// Drop rolls one entry.
func (m *Mob) Drop(loot Loot, looting int) {
	if loot.Player && m.PlayerCredit == 0 {
		return
	}
	if loot.Looting == Widen {
		loot.Max += looting
	}
	count := m.Between(loot.Min, loot.Max)
	if loot.Looting == Extra {
		count += m.Between(0, looting)
	}
	stack := item.Stack{ID: loot.Item, Count: 1, Damage: loot.Damage}
	if loot.Cooked != 0 && m.Fire > 0 {
		stack.ID = loot.Cooked
	}
	for count > 0 {
		if loot.Stack {
			stack = stack.WithCount(min(count, stack.Kind().StackSize))
		}
		m.Level.Spill(m.Pos.Up(m.traits.DropHeight), stack)
		count -= stack.Size()
	}
}

func (m *Mob) dropEquipment(looting int) {
	for slot, chance := range m.DropChances {
		stack, sure := *m.Equipped(slot), chance > 1
		if stack.Empty() || !sure && m.PlayerCredit == 0 || !m.Chance(chance+float32(lootingChance*float32(looting))) {
			continue
		}
		if !sure && stack.Wears() {
			durability := stack.Kind().Durability
			most := max(durability-25, 1)
			stack.Damage = int16(max(1, min(durability-m.Between(0, m.Between(0, most-1)), most)))
		}
		m.Level.Spill(m.Pos, stack)
	}
}

// Vanish drops the experience, if a player has the credit.
func (m *Mob) Vanish() {
	if m.PlayerCredit > 0 && m.dropsLoot() {
		m.Level.SpawnExperience(m.Pos, m.self.Experience())
	}
}

// Experience is the table's, and for a hostile mob more for each item that it was born with.
func (m *Mob) Experience() int {
	points := m.Between(m.traits.XP[0], m.traits.XP[1])
	for slot, chance := range m.DropChances {
		if m.traits.hostile() && !m.Equipped(slot).Empty() && chance <= 1 {
			points += m.Between(1, 3)
		}
	}
	return points
}
