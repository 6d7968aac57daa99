package mob

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Refuses refuses nothing, but any offer of damage rouses the mob.
func (m *Mob) Refuses(entity.Damage) bool {
	m.IdleTime = 0
	return false
}

// Suffer takes damage, and reports whether it was accepted.
func (m *Mob) Suffer(d entity.Damage) bool { return m.TakeDamage(d) }

// Hit offers an amount of melee damage.
func (m *Mob) Hit(target *entity.Entity, amount float32) bool {
	hurt := target.Hurt(entity.Damage{Cause: entity.MobMelee, Amount: amount, Direct: &m.Entity, By: &m.Entity})
	if hurt && target.Living != nil {
		m.AnswerHit(target.Living)
	}
	return hurt
}

// Strike is a monster's hit: its attack attribute, and its weapon's enchantments.
func (m *Mob) Strike(target *entity.Entity) bool {
	attack, weapon := m.Attribute(entity.AttackKey), *m.Held()
	if attack == nil || !m.Hit(target, float32(attack.Value())+entity.WeaponBonus(weapon, target.Kind)) {
		return false
	}
	knockback := float32(weapon.Enchantment(item.Knockback))
	if knockback > 0 {
		yaw := geom.RadiansMulDiv(m.Yaw)
		target.Push(geom.Vec{X: float64(-geom.Sin(yaw) * knockback * 0.5), Y: 0.1, Z: float64(geom.Cos(yaw) * knockback * 0.5)})
		m.Motion.X *= 0.6
		m.Motion.Z *= 0.6
	}
	fireAspect := weapon.Enchantment(item.FireAspect)
	if fireAspect > 0 {
		target.Ignite(fireAspect * entity.FireAspectSeconds)
	}
	return true
}

// gatherLiving refills a list with the wanted among the living in a region, so that they can be hurt, which may move them.
func (m *Mob) gatherLiving(list []*entity.Entity, region geom.Box, wanted func(*entity.Entity) bool) []*entity.Entity {
	clear(list)
	list = list[:0]
	for e := range m.Level.LivingIn(nil, region) {
		if wanted(e) {
			list = append(list, e)
		}
	}
	return list
}
