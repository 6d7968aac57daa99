package entity

import (
	"math"

	"mc47/internal/score/stat"
	"mc47/internal/world"
)

// Refuses applies the game mode, the PvP setting and the spawn invulnerability.
func (p *Player) Refuses(d Damage) bool {
	switch {
	case !p.Alive():
		return true
	case d.Cause == Void:
		return false
	case p.ShieldedFrom(d.By), p.shelteredFrom(d.Cause):
		return true
	}
	// With PvP on, vanilla lets a fall through the spawn invulnerability.
	return p.protection > 0 && (d.Cause != Falling || !p.Level.PVP)
}

// ShieldedFrom reports whether an entity, which may be nil, can never hurt the player.
func (p *Player) ShieldedFrom(by *Entity) bool {
	return p.Mode.Invulnerable() || by != nil && by.Player != nil && (!p.Level.PVP || p.sparedBy(by))
}

// sparedBy reports whether another is on the player's team, and that has no friendly fire.
func (p *Player) sparedBy(other *Entity) bool {
	team := p.Team()
	return team != nil && !team.FriendlyFire && team == other.Team()
}

// scaled applies the difficulty to damage from mobs and from blasts that nobody lit.
func (p *Player) scaled(d Damage) float32 {
	byMob := d.byLiving() && !d.byPlayer()
	if !byMob && d.Cause != strayBlast {
		return d.Amount
	}
	switch p.Level.World.Difficulty {
	case world.Peaceful:
		return 0
	case world.Easy:
		return d.Amount/2 + 1
	case world.Hard:
		return d.Amount * 3 / 2
	}
	return d.Amount
}

// noteWound follows the loss of some health, which may be none.
func (p *Player) noteWound(d Damage, lost float32) {
	if d.byPlayer() {
		p.combat.blamed = d.By.Player.Name
	}
	if lost == 0 {
		return
	}
	if !d.Cause.unblockable {
		p.Exhaust(woundCost)
	}
	p.logWound(lost, d.By)
	if lost < math.MaxFloat32/10 { // not the kill command
		p.Count(stat.DamageTaken, rounded(lost, 10))
	}
}
