package entity

import "cmp"

// Harmless is why damage to a player did no harm, in words for a host. It is empty if nothing stood in the way.
type Harmless string

const (
	victimDead      Harmless = "the victim is dead"
	victimCreative  Harmless = "the victim is in creative mode"
	victimSpectator Harmless = "the victim is a spectator"
	victimSheltered Harmless = "the victim is in stand-in terrain"
	pvpOff          Harmless = "PvP is off"
	sameTeam        Harmless = "their team has no friendly fire"
	hiddenApart     Harmless = "one is hidden from the other"
	justJoined      Harmless = "the victim has just joined or respawned"
	tooWeak         Harmless = "the attacker is too weak to deal damage"
	inHitDelay      Harmless = "it fell within the hit delay"
	damageCancelled Harmless = "a listener cancelled the damage"
)

// WhyUnhurtBy explains an Attack that has just failed, and so has changed nothing.
func (p *Player) WhyUnhurtBy(attacker *Player) Harmless {
	damage, bonus := attacker.strength(PlayerKind)
	otherwise := damageCancelled
	if damage <= 0 && bonus <= 0 {
		otherwise = tooWeak
	} else if p.hitDelay.left > 0 {
		otherwise = inHitDelay
	}
	return cmp.Or(p.whyRefused(Damage{Cause: Melee, By: &attacker.Entity}), otherwise)
}
