package mob

import (
	"math/rand/v2"
	"time"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/world"
)

// Summoned makes the birth rolls of a mob that a command has made without tags.
func (m *Mob) Summoned() { m.self.Born(nil) }

// Born varies the follow range.
func (m *Mob) Born(Species) {
	m.AddBonus(entity.FollowRangeKey, m.Level.Rand.NormFloat64()*0.05, entity.AddShare)
}

// dice is a level's chance, for the rolls that generated animals make too.
type dice struct{ random *rand.Rand }

func (d dice) Intn(n int) int  { return d.random.IntN(n) }
func (d dice) Double() float64 { return d.random.Float64() }

func (m *Mob) dice() dice { return dice{m.Level.Rand} }

// AddBonus gives an attribute a lasting modifier of its own.
func (m *Mob) AddBonus(key string, amount float64, operation int8) {
	m.Attribute(key).Apply(entity.Modifier{UUID: m.Level.RandomUUID(), Amount: amount, Operation: operation})
}

// Hardship is the local difficulty as birth rolls use it, from 0 to 1.
func (m *Mob) Hardship() float32 { return m.Level.World.Hardship(m.Pos.Chunk()) }

// armourTiers has the helmet of each. The chestplate, leggings and boots have the next ids.
var armourTiers = [...]item.ID{item.LeatherHelmet, item.GoldenHelmet, item.ChainmailHelmet, item.IronHelmet, item.DiamondHelmet}

// RollGear is the birth rolls that zombies and skeletons share. It follows the giving of a weapon.
func (m *Mob) RollGear() {
	hardship := m.Hardship()
	m.PicksUpLoot = m.Chance(0.55 * hardship)
	if m.Chance(0.15 * hardship) {
		m.rollArmour()
	}
	m.RollEnchantments()
	m.rollPumpkin()
}

func (m *Mob) rollArmour() {
	tier := m.Between(0, 1)
	for range 3 {
		if m.Chance(0.095) {
			tier++
		}
	}
	stop := float32(0.25)
	if m.Level.World.Difficulty == world.Hard {
		stop = 0.1
	}
	for place := item.Head; place >= item.Feet && (place == item.Head || !m.Chance(stop)); place-- {
		m.Armour()[place] = item.One(armourTiers[tier] + item.ID(item.Head-place))
	}
}

// RollEnchantments is the part of RollGear that enchants what the mob has.
func (m *Mob) RollEnchantments() {
	hardship := m.Hardship()
	for slot := range m.DropChances {
		stack, chance := m.Equipped(slot), 0.5*hardship
		if slot == 0 {
			chance /= 2
		}
		if !stack.Empty() && m.Chance(chance) {
			*stack = inventory.Treasure(*stack, 5+int(hardship*float32(m.Between(0, 17))), m.Level.Rand.Int32())
		}
	}
}

func (m *Mob) rollPumpkin() {
	head, today := &m.Armour()[item.Head], m.population.today
	if today.Month() != time.October || today.Day() != 31 || !head.Empty() || !m.OneIn(4) {
		return
	}
	*head, m.DropChances[item.Head+1] = item.One(item.OfBlock(block.Pumpkin)), 0
	if m.OneIn(10) {
		*head = item.One(item.OfBlock(block.LitPumpkin))
	}
}

// MaySpawn asks for darkness for a monster, and for a cell that it does not dislike.
func (m *Mob) MaySpawn() bool {
	w, cell := m.Level.World, m.Pos.Block()
	if m.traits.hostile() && w.Difficulty == world.Peaceful {
		return false
	}
	if m.traits.Family == monsterFamily && !m.population.darkEnough(cell) {
		return false
	}
	return m.self.Appeal(cell) >= 0
}
