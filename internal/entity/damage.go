package entity

import (
	"math"

	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/world"
)

// usualHitDelay is for how many ticks a full hit opens a window, in which only greater damage counts.
const usualHitDelay = 10

type wounds struct {
	window int     // ticks left
	last   float32 // the largest amount offered in it
}

// Health is 0 for a dead player.
func (p *Player) Health() float32 { return p.Metadata.Float(metadata.Health) }

// SetHealth sets the health, within its limits.
func (p *Player) SetHealth(health float32) {
	p.Metadata.SetFloat(metadata.Health, max(0, min(health, p.maxHealth())))
}

func (p *Player) maxHealth() float32 { return float32(p.attribute(MaxHealthKey).Value()) }

// Alive reports whether the player has health left.
func (p *Player) Alive() bool { return p.Health() > 0 }

func (p *Player) heal(amount float32) {
	if p.Alive() {
		p.SetHealth(p.Health() + amount)
	}
}

// Kill is the kill command: nothing protects from it.
func (p *Player) Kill() { p.Damage(Void, math.MaxFloat32, nil) }

// victim is an entity that damage does something to.
type victim interface {
	hurt(cause *Cause, amount float32, by *Entity) bool
}

// Damage offers an amount of damage, and reports whether it was accepted, which
// only players do. The entity that is responsible may be nil.
func (e *Entity) Damage(cause *Cause, amount float32, by *Entity) bool {
	if e.invulnerable && cause != Void {
		return false
	}
	if v, ok := e.self.(victim); ok {
		return v.hurt(cause, amount, by)
	}
	e.VelocityChanged = true
	return false
}

func (p *Player) hurt(cause *Cause, amount float32, by *Entity) bool {
	if p.refuses(cause, by) {
		return false
	}
	p.WakeUp(false)
	if cause == strayBlast {
		amount = scaled(amount, p.level.World.Difficulty)
	}
	if amount == 0 || cause.ward == fireWard && p.EffectLevel(item.FireResistance) > 0 {
		return false
	}
	if cause.fromAbove {
		amount = p.underHelmet(amount)
	}
	if p.wounds.window == 0 {
		p.takeFullHit(cause, amount, by)
	} else if extra := amount - p.wounds.last; extra > 0 {
		// Inside the window only the excess counts, and it is not shown.
		p.wounds.last = amount
		p.loseHealth(cause, extra, by)
	} else {
		return false
	}
	if !p.Alive() {
		p.die(cause, by)
	}
	return true
}

func (p *Player) takeFullHit(cause *Cause, amount float32, by *Entity) {
	p.wounds = wounds{window: usualHitDelay, last: amount}
	if by != nil && by.Player != nil { // a short delay is for combos, and must not make lava deadlier
		p.wounds.window = p.Knockback.HitDelay
	}
	p.loseHealth(cause, amount, by)
	p.flinch(cause, by)
}

func (p *Player) refuses(cause *Cause, by *Entity) bool {
	switch {
	case !p.Alive():
		return true
	case cause == Void:
		return false
	case p.shieldedFrom(by), p.shelteredFrom(cause):
		return true
	}
	// With PvP on, vanilla lets a fall through the spawn invulnerability.
	return p.protection > 0 && (cause != Falling || !p.level.PVP)
}

func (p *Player) shieldedFrom(by *Entity) bool {
	return p.Mode.Invulnerable() || by != nil && by.Player != nil && !p.level.PVP
}

func scaled(amount float32, difficulty world.Difficulty) float32 {
	switch difficulty {
	case world.Peaceful:
		return 0
	case world.Easy:
		return amount/2 + 1
	case world.Hard:
		return amount * 3 / 2
	}
	return amount
}

func (p *Player) loseHealth(cause *Cause, amount float32, by *Entity) {
	amount = p.reduce(cause, amount)
	wound := max(amount-p.absorption(), 0)
	p.setAbsorption(p.absorption() - (amount - wound))
	if by != nil && by.Player != nil {
		p.combat.blamed, p.combat.blameLeft = by.Player.Name, blameSteps
	}
	if wound == 0 {
		return
	}
	if !cause.unblockable {
		p.Exhaust(woundCost)
	}
	p.SetHealth(p.Health() - wound)
	p.logWound(wound, by)
}

// flinch is what a full hit shows and does besides its damage.
func (p *Player) flinch(cause *Cause, by *Entity) {
	p.level.observer.Hurt(p)
	if cause != Drowning {
		p.VelocityChanged = !p.standsFirm()
	}
	// A potion is named for want of a thrower, but is not responsible.
	if by != nil && by.Kind != PotionKind && !p.standsFirm() {
		p.knockAwayFrom(by.Pos)
	}
	sound := "game.player.hurt"
	if !p.Alive() {
		sound = "game.player.die"
	}
	p.makeSound(sound, 1, 1+p.level.spread(0.2))
}

// standsFirm rolls the knockback resistance.
func (p *Player) standsFirm() bool {
	chance := p.attribute(steadinessKey).Value()
	return chance > 0 && p.level.Rand.Float64() < chance
}
