package entity

import (
	"mc47/internal/geom"
	"mc47/internal/item"
)

const (
	fullProtection   = 25 // points that would stop all damage
	maxWithOwnArmour = 20
	maxEnchanted     = 20
	maxArmourWear    = 1 << 16
	thornsChance     = 0.15 // for each level
)

// reduce is what is left of an amount after a sword, armour, Resistance and
// enchantments, in that order. It wears a player's armour.
func (lv *Living) reduce(cause *Cause, amount float32) float32 {
	if !cause.unblockable {
		if lv.Player != nil && lv.Player.blocking() && amount > 0 {
			amount = (1 + amount) * 0.5
		}
		points := lv.armourPoints()
		if lv.Player != nil {
			lv.Player.wearArmour(amount)
		}
		amount = lessened(amount, points)
	}
	if cause.absolute {
		return amount
	}
	level := lv.EffectLevel(item.Resistance)
	if level > 0 {
		amount = lessened(amount, 5*level)
	}
	points := lv.enchantedPoints(cause)
	if points > 0 {
		amount = lessened(amount, points)
	}
	return max(amount, 0)
}

func lessened(amount float32, points int) float32 {
	return amount * float32(fullProtection-points) / fullProtection
}

func (lv *Living) armourPoints() int {
	points := lv.OwnArmour
	for _, piece := range lv.Armour() {
		points += piece.Kind().Armour.Points
	}
	if lv.OwnArmour > 0 {
		return min(points, maxWithOwnArmour)
	}
	return min(points, fullProtection)
}

func (p *Player) wearArmour(amount float32) {
	for i := range p.Inventory.Armour {
		piece := &p.Inventory.Armour[i]
		if piece.Kind().Armour.Points > 0 {
			p.Wear(piece, max(1, int(min(amount/4, maxArmourWear))))
		}
	}
}

// enchantedPoints rolls how much the protection enchantments stop.
func (lv *Living) enchantedPoints(cause *Cause) int {
	sum := 0
	for _, piece := range lv.Armour() {
		sum += protectionPoints(piece.Enchantment(item.Protection), 0.75)
		if cause.protection.weight > 0 {
			sum += protectionPoints(piece.Enchantment(cause.protection.enchantment), cause.protection.weight)
		}
		if cause.missile {
			sum += protectionPoints(piece.Enchantment(item.ProjectileProtection), projectileProtectionWeight)
		}
	}
	sum = min(sum, fullProtection)
	if sum == 0 {
		return 0
	}
	return min((sum+1)/2+lv.Level.Rand.IntN(sum/2+1), maxEnchanted)
}

func protectionPoints(level int, weight float32) int {
	if level <= 0 {
		return 0
	}
	return geom.Floor(float64(float32(6+level*level) / 3 * weight))
}

// underHelmet is what is left of a blow from above.
func (lv *Living) underHelmet(amount float32) float32 {
	helmet := &lv.Armour()[item.Head]
	if helmet.Empty() {
		return amount
	}
	lv.Wear(helmet, int(min(float32(amount*4)+lv.Level.UpTo(amount*2), maxArmourWear)))
	return amount * 0.75
}

// ApplyThorns answers a hit with each piece that has Thorns. As in vanilla, the first
// such piece takes the wear for all.
func (lv *Living) ApplyThorns(attacker *Entity) {
	var first *item.Stack
	for i := range lv.Armour() {
		piece := &lv.Armour()[i]
		level := piece.Enchantment(item.Thorns)
		if level <= 0 {
			continue
		}
		if first == nil || first.Empty() {
			first = piece
		}
		if lv.Level.Rand.Float32() >= thornsChance*float32(level) {
			lv.Wear(first, 1)
			continue
		}
		harm := 1 + lv.Level.Rand.IntN(4)
		if level > 10 {
			harm = level - 10
		}
		attacker.Hurt(Damage{Cause: Thorns, Amount: float32(harm), Direct: &lv.Entity, By: &lv.Entity})
		attacker.MakeSound("damage.thorns", 0.5, 1)
		lv.Wear(first, 3)
	}
}
