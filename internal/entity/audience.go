package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Audience shows what happens in a level to the players who are near, at the moment it happens.
type Audience interface {
	Added(e *Entity)
	ChangedChunk(e *Entity)
	Removed(e *Entity)

	Swung(e *Entity)
	Status(e *Entity, s Status)
	// Animated is shown to those who see an entity, and to itself, though it may be about another.
	Animated(e, shownWith *Entity, a Animation)
	Equipped(e *Entity, slot int, stack item.Stack)
	Collected(e, by *Entity)
	// Leashed tells that its LedBy has changed.
	Leashed(e *Entity)

	Sound(s Sound)
	Dust(at geom.Vec, of block.State, count int)
	Particles(p Particles)
	// Cracks shows how far a mob has got in breaking a block, from 0 to 10, or with -1 that it has stopped.
	Cracks(by *Entity, pos geom.BlockPos, stage int)
	WorldEffect(effect int, pos geom.BlockPos, data int, except *Player)
	// GlobalEffect is heard by the whole realm.
	GlobalEffect(effect int, pos geom.BlockPos)
	Lightning(id ID, at geom.Vec)
	// AdmitsTag reports whether a place has room for one more copy of a tag, and counts it if so.
	AdmitsTag(tag *item.Tag, at geom.ChunkPos) bool
	// Explosion tells which cells went, and how each player is pushed.
	Explosion(at geom.Vec, power float32, cells []geom.BlockPos, pushes map[*Player]geom.Vec)
}

// Status is an event that clients act out by themselves, numbered as on the wire.
type Status int8

// The statuses of all that lives.
const (
	StatusHurt Status = 2
	StatusDead Status = 3
)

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
	Source        *Player // whose sound it is, if it has no Maker: those who hide it do not hear it
}

// Particles is a puff of particles. With a count of 0 it is one, whose direction is Spread.
type Particles struct {
	Kind       int32 // as on the wire
	At, Spread geom.Vec
	Speed      float32
	Count      int
	Arguments  []int32 // for the kinds that show a block or an item
}
