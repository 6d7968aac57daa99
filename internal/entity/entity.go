// Package entity holds what moves in a world, and the rules that
// they live by: motion, hazards, hunger, damage and death. It knows no packets,
// and reports what happens to an Audience and to each player's Client.
package entity

import (
	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/physics"
	"mc47/internal/score"
)

// ID numbers an entity for as long as the server runs.
type ID int32

const maxAir = 300

// Entity is what all entities have.
type Entity struct {
	// What each tick reads even of one that is not updated comes first, to share cache lines.
	turn
	// Chunk is where the entity was at its last update. It lags behind Pos, and
	// as in vanilla it is what decides who can be shown the entity.
	Chunk          geom.ChunkPos
	Kind           *Kind
	Player         *Player      // nil unless it is one
	Vehicle, Rider *Entity      // changed by Mount and Dismount
	Attributes     []*Attribute // those that clients are told; none unless it is living
	HeadYaw        float32

	AttributeChanged bool // one of its attributes is marked as Changed
	Airborne         bool // jumped or was pushed: update its viewers on this tick
	VelocityChanged  bool // was hurt: send its motion on this tick
	Removed          bool // leaves the level at its next update

	physics.Body
	Metadata metadata.Table

	ID        ID
	UUID      uuid.UUID
	Level     *Level
	Actor     Actor    // the whole of it, of which this is a part
	Living    *Living  // nil unless it lives
	Hanging   *Hanging // nil unless it hangs on a wall
	EyeHeight float32  // if it is not that of its kind
	Age       int      // in ticks
	Fire      int      // steps left to burn; below 0, steps of grace in flames
	SpawnData int32    // an object's data in the packet that spawns it; an orb's points

	Parts      []*Entity // through which it is hit, if it is Jointed
	Whole      *Entity   // nil unless it is a part
	LedBy      *Entity   // who holds a mob's lead: a living entity or a knot
	SeatOffset float64   // how far above a vehicle's seat its feet are

	Solid    bool // projectiles hit it, and blocks cannot be placed in it; set before it is added
	Anchored bool // blasts neither move nor harm it

	CommandStats *CommandStats // may be nil

	portal       portalTimers
	holder       *score.Holder // once it has been asked for
	invulnerable bool
	persistent   bool
	splashes     bool         // on entering water; not before its first update or player step
	stored       nbt.Compound // what it was loaded from, for the tags that are not simulated

	listings [roles]listing
	section  int    // of its Chunk
	arrival  uint64 // when it came there, as a rank
}

// Hanging is where a painting or a frame hangs.
type Hanging struct {
	Cell   geom.BlockPos
	Facing uint8 // an index of Facings
	Motive string
}

// New returns an entity of a kind, which is in no level yet.
func New(id ID, kind *Kind, pos geom.Vec) *Entity {
	e := &Entity{}
	e.init(id, kind, pos)
	return e
}

func (e *Entity) init(id ID, kind *Kind, pos geom.Vec) {
	e.ID, e.Kind, e.SpawnData = id, kind, kind.ObjectData
	e.Width, e.Height, e.StepHeight = kind.Width, kind.Height, kind.StepHeight
	e.Slides = kind != HookKind // or until it comes alive
	e.Place(pos)
	e.Metadata.Grow(len(kind.Metadata))
	for _, entry := range kind.Metadata {
		e.Metadata.Define(metadata.Entry{Index: metadata.Index(entry[0]), Type: metadata.Type(entry[1])})
	}
	e.Metadata.Define(metadata.Entry{Index: metadata.Air, Type: metadata.Short, Int: maxAir})
}

// Resize changes the box, and keeps the feet where they are.
func (e *Entity) Resize(width, height float32) {
	e.Width, e.Height = width, height
	e.Place(e.Pos)
	for _, listed := range e.listings {
		if listed.grid != nil {
			listed.grid.widenFor(e)
		}
	}
}

// Place puts the entity somewhere without a move.
func (e *Entity) Place(pos geom.Vec) {
	e.Body.Place(pos)
	e.refile()
}

// Eyes is where the entity looks from.
func (e *Entity) Eyes() geom.Vec { return e.Pos.Up(float64(e.eyeHeight())) }

func (e *Entity) eyeHeight() float32 {
	height := e.Kind.EyeHeight
	loaded := e.Kind.Variants.LoadedFromSave
	if loaded != nil && e.Height == loaded.Height {
		height = loaded.EyeHeight
	}
	if e.EyeHeight != 0 {
		return e.EyeHeight
	}
	if e.Player != nil && e.Player.Asleep() {
		height = sleeperSize
	}
	if e.Sneaking {
		height -= 0.08
	}
	return height
}

// Push adds to the motion.
func (e *Entity) Push(d geom.Vec) {
	e.Motion = e.Motion.Add(d)
	e.Airborne = true
}

// MakeSound plays one of the entity's own sounds, unless it is silent.
func (e *Entity) MakeSound(name string, volume, pitch float32) {
	if e.Metadata.Int(metadata.Silent) == 0 {
		e.Level.PlaySound(Sound{Name: name, At: e.Pos, Volume: volume, Pitch: pitch, Maker: e.Player})
	}
}
