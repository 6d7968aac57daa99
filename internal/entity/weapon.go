package entity

import "mc47/internal/item"

// FireAspectSeconds is for how long each level of that enchantment ignites.
const FireAspectSeconds = 4

// WeaponBonus is the damage that a weapon's enchantments add against a kind.
func WeaponBonus(weapon item.Stack, against *Kind) float32 {
	const sharpnessPerLevel, slayingPerLevel = 1.25, 2.5
	bonus := sharpnessPerLevel * float32(weapon.Enchantment(item.Sharpness))
	switch {
	case against.Undead():
		bonus += float32(slayingPerLevel * float32(weapon.Enchantment(item.Smite)))
	case against.arthropod():
		bonus += float32(slayingPerLevel * float32(weapon.Enchantment(item.BaneOfArthropods)))
	}
	return bonus
}

func (k *Kind) arthropod() bool { return k.CreatureKind == "arthropod" }

// AnswerHit follows its melee hit: the victim's Thorns, and its own Bane of Arthropods.
func (lv *Living) AnswerHit(victim *Living) {
	victim.ApplyThorns(&lv.Entity)
	bane := lv.Held().Enchantment(item.BaneOfArthropods)
	if bane > 0 && victim.Kind.arthropod() {
		victim.AddEffect(item.Effect{ID: item.Slowness, Amplifier: 3, Ticks: 20 + lv.Level.Rand.IntN(10*bane)})
	}
}
