package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Observer is told what happens in a level, at the moment it happens.
type Observer interface {
	Presence
	Fighting
	Doings
	Spectacle
}

// Presence is who is where, and who sees whom.
type Presence interface {
	Added(e *Entity)
	ChangedChunk(e *Entity)
	Removed(e *Entity)

	// PlayerUpdated comes once a tick, in the player's turn among the entities.
	PlayerUpdated(p *Player)
	// VisibilityChanged asks for a new look at who sees the player, and whom it sees.
	VisibilityChanged(p *Player)
	// Displaced tells of a position that the player's client did not choose.
	Displaced(p *Player)
	// EnteredStandIn tells of a player who has come to the place of a damaged chunk.
	EnteredStandIn(p *Player)
}

// Fighting is the course of a fight.
type Fighting interface {
	Hurt(p *Player)
	// KnockedBack offers the motion that the victim of a blow is to take on.
	KnockedBack(victim *Player)
	// ArrowHit tells an archer that it has hit another player.
	ArrowHit(archer *Player)
	CombatBegan(p *Player)
	// CombatEnded names the opponent who did the most harm.
	CombatEnded(p *Player, ticks int, opponent ID)
	Died(p *Player, o Obituary)
}

// Doings are what players do, and what they are under.
type Doings interface {
	Swung(p *Player)
	// Animated is shown to a player and to those who see it, though it may be about another.
	Animated(e *Entity, shownWith *Player, a Animation)
	Equipped(p *Player, slot int, stack item.Stack)
	FinishedUsing(p *Player)
	Collected(e *Entity, by *Player)
	EffectChanged(p *Player, e item.Effect)
	EffectEnded(p *Player, id item.EffectID)
	LayDown(p *Player, bed geom.BlockPos)
}

// Spectacle is what all who are near see and hear.
type Spectacle interface {
	Sound(s Sound)
	Dust(at geom.Vec, of block.State, count int)
	Particles(p Particles)
	WorldEffect(effect int, pos geom.BlockPos, data int, except *Player)
}

// Animation is numbered as on the wire.
type Animation uint8

// The animations, besides the swing of an arm.
const (
	LeftBed Animation = iota + 2
	BeganEating
	StruckCritically
	StruckWithMagic
)

// Sound is a noise at a place.
type Sound struct {
	Name          string
	At            geom.Vec
	Volume, Pitch float32
	Maker         *Player // its client plays the sound by itself
}

// Particles is a puff of particles. With a count of 0 it is one, whose direction is Spread.
type Particles struct {
	Kind       int32 // as on the wire
	At, Spread geom.Vec
	Speed      float32
	Count      int
}
