package entity

import (
	"mc47/internal/geom"
	"mc47/internal/metadata"
)

// CrossTo replaces an entity that is not a player with a copy in another level, in one step, so that
// no save has both or neither. It reports false, and does nothing, if that place cannot keep the copy.
// One that cannot be saved just vanishes. An arrival wakes the level.
func (e *Entity) CrossTo(l *Level, at geom.Vec, look geom.Look, motion geom.Vec) bool {
	if !e.Level.saves(e) {
		e.Level.Remove(e)
		return true
	}
	if !l.World.Keeps(at, geom.Box{Min: at, Max: at}) || l.CountIn(at.Chunk()) >= MaxPerChunk {
		return false
	}
	next, err := l.load(placedAt(e.Saved(), at))
	if err != nil {
		return false
	}
	next.Look, next.HeadYaw, next.Motion = look, look.Yaw, motion
	e.Level.Remove(e)
	l.admit(next) // it is not new, so no listener is asked
	l.emptyTicks = 0
	return true
}

// CrossedTo is CopyFor for a player who goes through a portal, and so keeps its timers.
func (p *Player) CrossedTo(l *Level) *Player {
	next := p.CopyFor(l)
	next.portal.waited, next.portal.cooldown = p.portal.waited, p.portal.cooldown
	return next
}

// Returned is Reborn for a player who has seen the credits. It keeps all but its effects.
func (p *Player) Returned() (next *Player, homeLost bool) {
	next, homeLost = p.Reborn()
	next.Inventory, next.Experience, next.Food = p.Inventory.Respawned(true), p.Experience, p.Food
	next.Metadata.SetInt(metadata.Score, p.Metadata.Int(metadata.Score))
	next.SetHealth(p.Health())
	return next, homeLost
}
