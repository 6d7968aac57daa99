package entity

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// Actor is an entity of some kind: a struct that embeds Entity or Living, and
// adds what the kind does. It may also be any of the interfaces below, a Vehicle, a Bumper or a Carrier.
type Actor interface {
	Base() *Entity
	// Update is one tick.
	Update()
	// Load reads the kind's own tags, after those that all entities have. On an
	// error the entity stays dormant.
	Load(saved nbt.Compound) error
	// Save writes them over a copy of the tree that was loaded, so that unknown
	// tags survive. It replaces whole tags, since those below are shared.
	// It only reads the game, since other chunks are saved meanwhile.
	Save(c *nbt.Compound)
}

// Refuser is asked first about all damage that is offered to it.
type Refuser interface{ Refuses(Damage) bool }

// Breakable takes damage in a way of its own, as what does not live has to. It reports whether that counts as a hit.
type Breakable interface{ Suffer(Damage) bool }

// Mortal is a living actor whose death has consequences.
type Mortal interface {
	// Die follows the killing blow.
	Die(Damage)
	// Vanish comes a second later, as the body is removed.
	Vanish()
}

// Interactor answers a player's right click, and reports whether that did anything.
type Interactor interface{ Interact(*Player) bool }

// Dressable answers a right click on a point, which is measured from its feet.
type Dressable interface{ InteractAt(*Player, geom.Vec) }

// Hanger takes its position from a cell that it saves. Summoned moves it to where a command wants it.
type Hanger interface{ Summoned(at geom.Vec) }

// Toucher acts on the players who come near it, as an item does that is picked up.
type Toucher interface {
	// Awaits reports, without a change to anything, whether Touch is due.
	Awaits(*Player) bool
	Touch(*Player)
}

// Wearer shows equipment.
type Wearer interface{ Equipment() Equipment }

// Makers says how to make an empty entity of each kind, for Load to fill. A
// kind without a maker stays dormant in its chunk, and cannot be summoned.
type Makers map[*Kind]func(*Level, *Kind) Actor

// Names lists the kinds that have a maker.
func (m Makers) Names() (names []string) {
	for i := range kinds {
		if m[&kinds[i]] != nil {
			names = append(names, kinds[i].Name)
		}
	}
	return names
}

// Base gives an actor's Entity.
func (e *Entity) Base() *Entity { return e }

// Init makes a new actor an entity of a kind. It is not in the level until it is added.
func (l *Level) Init(a Actor, kind *Kind, pos geom.Vec) {
	e := a.Base()
	e.init(l.newID(), kind, pos)
	e.Actor, e.Level, e.UUID = a, l, l.newUUID(e.ID)
}

// newUUID reads no clock and leaves the level's dice alone, so that a recording repeats.
func (l *Level) newUUID(id ID) (made uuid.UUID) {
	var random rand.PCG
	random.Seed(uint64(l.World.Seed)^uint64(id), uint64(l.World.Age))
	binary.BigEndian.PutUint64(made[:8], random.Uint64())
	binary.BigEndian.PutUint64(made[8:], random.Uint64())
	made[6], made[8] = made[6]&0x0f|0x40, made[8]&0x3f|0x80 // version 4
	return made
}

// Interact is a player's right click on an entity that is known to be within reach.
func (p *Player) Interact(target *Entity) bool {
	interactor, ok := target.Actor.(Interactor)
	return ok && (p.Mode != Spectator || target.Contents() != nil) && interactor.Interact(p)
}

// InteractAt is the part of that click which tells where it landed.
func (p *Player) InteractAt(target *Entity, point geom.Vec) {
	dressable, ok := target.Actor.(Dressable)
	if ok && p.Mode != Spectator {
		dressable.InteractAt(p, point)
	}
}
