package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
)

const (
	fistDamage     = 1
	criticalFactor = 1.5
)

// Sees reports whether no block's outline lies between its eyes and another's.
func (lv *Living) Sees(other *Entity) bool {
	_, blocked := lv.Level.Space.Ray(lv.Eyes(), other.Eyes(), block.State.Outline)
	return !blocked
}

// Attackable reports whether an honest client could aim a blow at the entity.
func (e *Entity) Attackable() bool {
	return e.Kind != ItemKind && e.Kind != OrbKind && e.Kind != ArrowKind
}

// Attack strikes a target that is known to be within reach. It reports whether
// that hurt, and the motion that the victim's client was given, if any.
func (p *Player) Attack(target *Entity) (hurt bool, knockback geom.Vec) {
	if target.Hanging != nil { // it falls at a touch, which costs nothing
		return target.Hurt(Damage{Cause: Melee, Direct: &p.Entity, By: &p.Entity}), knockback
	}
	weapon := *p.Inventory.Held()
	damage, bonus := p.strength(target.Kind)
	if damage <= 0 && bonus <= 0 {
		return false, knockback
	}
	critical := target.Living != nil && p.strikesCritically()
	if critical {
		damage *= criticalFactor
	}
	fireAspect := weapon.Enchantment(item.FireAspect)
	kindled := fireAspect > 0 && target.Living != nil && target.Fire <= 0
	if kindled {
		target.Ignite(1)
	}
	before := target.Motion
	if !target.Hurt(Damage{Cause: Melee, Amount: damage + bonus, Direct: &p.Entity, By: &p.Entity}) {
		if kindled {
			target.Fire = 0
		}
		return false, knockback
	}

	if target.Living != nil {
		p.Victim, p.StruckAt = target, p.Age
	}
	p.knockAhead(target, weapon.Enchantment(item.Knockback))
	if target.Living != nil {
		target.Living.OfferKnockback(&p.Entity, before)
	}
	if target.Player != nil {
		knockback = target.Player.handOverKnockback(before)
	}
	if critical {
		p.Level.Audience.Animated(target, &p.Entity, StruckCritically)
	}
	if bonus > 0 {
		p.Level.Audience.Animated(target, &p.Entity, StruckWithMagic)
	}
	if target.Living != nil {
		p.AnswerHit(target.Living)
		p.countHit(weapon, damage+bonus)
	}
	if target.Living != nil || target.Whole != nil {
		p.WearHeld(weapon.Kind().Wear.Hit)
	}
	if target.Living != nil && fireAspect > 0 {
		target.Ignite(fireAspect * FireAspectSeconds)
	}
	p.Exhaust(attackCost)
	return true, knockback
}

// strength is the damage of a plain blow, and what the weapon's enchantment adds.
func (p *Player) strength(against *Kind) (damage, bonus float32) {
	return float32(p.Attribute(AttackKey).Value()), WeaponBonus(*p.Inventory.Held(), against)
}

func (p *Player) strikesCritically() bool {
	return p.FallDistance > 0 && p.Vehicle == nil && !p.OnGround && !p.InWater && !p.OnLadder(&p.Level.Space) && p.EffectLevel(item.Blindness) == 0
}
