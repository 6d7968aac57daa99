package entity

import (
	"math"

	"mc47/internal/score/stat"
	"mc47/internal/world"
)

// Refuses applies the game mode, the PvP setting and the spawn invulnerability.
func (p *Player) Refuses(d Damage) bool { return p.whyRefused(d) != "" }

func (p *Player) whyRefused(d Damage) Harmless {
	switch {
	case !p.Alive():
		return victimDead
	case d.Cause == Void:
		return ""
	case p.ShieldedFrom(d.By):
		return p.whyShielded(d.By)
	case p.shelteredFrom(d.Cause):
		return victimSheltered
	// With PvP on, vanilla lets a fall through the spawn invulnerability.
	case p.protection > 0 && (d.Cause != Falling || !p.Level.PVP):
		return justJoined
	}
	return ""
}

// ShieldedFrom reports whether an entity, which may be nil, can never hurt the player.
func (p *Player) ShieldedFrom(by *Entity) bool { return p.whyShielded(by) != "" }

func (p *Player) whyShielded(by *Entity) Harmless {
	switch {
	case p.Mode == Creative:
		return victimCreative
	case p.Mode == Spectator:
		return victimSpectator
	case by == nil || by.Player == nil:
		return ""
	case !p.Level.PVP:
		return pvpOff
	case p.Apart(by):
		return hiddenApart
	case p.sparedBy(by):
		return sameTeam
	}
	return ""
}

// sparedBy reports whether another is on the player's team, and that has no friendly fire.
func (p *Player) sparedBy(other *Entity) bool {
	team := p.Team()
	return team != nil && !team.FriendlyFire && team == other.Team()
}

// scaled applies the difficulty to damage from mobs and from blasts that nobody lit.
func (p *Player) scaled(d Damage) float32 {
	byMob := d.byLiving() && !d.byPlayer()
	if !byMob && d.Cause != StrayBlast {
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
