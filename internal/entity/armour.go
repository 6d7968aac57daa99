package entity

import (
	"mc47/internal/geom"
	"mc47/internal/item"
)

const (
	fullProtection = 25 // points that would stop all damage
	maxEnchanted   = 20
	maxArmourWear  = 1 << 16
	thornsChance   = 0.15 // for each level
)

// reduce is what is left of an amount after a sword, armour, Resistance and
// enchantments, in that order. It wears the armour.
func (p *Player) reduce(cause *Cause, amount float32) float32 {
	if !cause.unblockable {
		if p.blocking() && amount > 0 {
			amount = (1 + amount) * 0.5
		}
		points := p.armourPoints()
		p.wearArmour(amount)
		amount = lessened(amount, points)
	}
	if cause.absolute {
		return amount
	}
	if level := p.EffectLevel(item.Resistance); level > 0 {
		amount = lessened(amount, 5*level)
	}
	if points := p.enchantedPoints(cause); points > 0 {
		amount = lessened(amount, points)
	}
	return max(amount, 0)
}

func lessened(amount float32, points int) float32 {
	return amount * float32(fullProtection-points) / fullProtection
}

func (p *Player) armourPoints() (points int) {
	for _, piece := range p.Inventory.Armour {
		points += piece.Kind().Armour.Points
	}
	return min(points, fullProtection)
}

func (p *Player) wearArmour(amount float32) {
	for i := range p.Inventory.Armour {
		if piece := &p.Inventory.Armour[i]; piece.Kind().Armour.Points > 0 {
			p.Wear(piece, max(1, int(min(amount/4, maxArmourWear))))
		}
	}
}

// enchantedPoints rolls how much the protection enchantments stop.
func (p *Player) enchantedPoints(cause *Cause) int {
	sum := 0
	for _, piece := range p.Inventory.Armour {
		sum += protectionPoints(piece.Enchantment(item.Protection), 0.75)
		if cause.ward.weight > 0 {
			sum += protectionPoints(piece.Enchantment(cause.ward.enchantment), cause.ward.weight)
		}
	}
	sum = min(sum, fullProtection)
	if sum == 0 {
		return 0
	}
	return min((sum+1)/2+p.level.Rand.IntN(sum/2+1), maxEnchanted)
}

func protectionPoints(level int, weight float32) int {
	if level <= 0 {
		return 0
	}
	return geom.Floor(float64(float32(6+level*level) / 3 * weight))
}

// underHelmet is what is left of a blow from above.
func (p *Player) underHelmet(amount float32) float32 {
	helmet := &p.Inventory.Armour[item.Head]
	if helmet.Empty() {
		return amount
	}
	p.Wear(helmet, int(min(float32(amount*4)+p.level.upTo(amount*2), maxArmourWear)))
	return amount * 0.75
}

// prick answers a hit with each piece that has Thorns. As in vanilla, the first
// such piece takes the wear for all.
func (p *Player) prick(attacker *Player) {
	var first *item.Stack
	for i := range p.Inventory.Armour {
		piece := &p.Inventory.Armour[i]
		level := piece.Enchantment(item.Thorns)
		if level <= 0 {
			continue
		}
		if first == nil || first.Empty() {
			first = piece
		}
		if p.level.Rand.Float32() >= thornsChance*float32(level) {
			p.Wear(first, 1)
			continue
		}
		harm := 1 + p.level.Rand.IntN(4)
		if level > 10 {
			harm = level - 10
		}
		attacker.Damage(thorns, float32(harm), &p.Entity)
		attacker.makeSound("damage.thorns", 0.5, 1)
		p.Wear(first, 3)
	}
}
