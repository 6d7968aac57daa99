package entity

import (
	"math/rand/v2"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
	"mc47/internal/physics"
	"mc47/internal/score"
	"mc47/internal/world"
)

// Hooks are how entities act on blocks.
type Hooks interface {
	// Landed is told of the block under an entity whose fall has ended.
	Landed(e *Entity, pos geom.BlockPos, fallDistance float32)
	// Touched is told of each block whose cell an entity is in after a move.
	Touched(e *Entity, pos geom.BlockPos, state block.State)
	// Feels reports whether Touched does anything for a block.
	Feels(block.State) bool
	// Trodden is told of the block that a living entity walks or stands on.
	Trodden(pos geom.BlockPos, state block.State)
	// ArrowStruck is told of the block in which an arrow has stuck. The shooter may be nil.
	ArrowStruck(arrow, shooter *Entity, pos geom.BlockPos)
	// Explode sets off an explosion. The igniter may be nil.
	Explode(at geom.Vec, power float32, igniter *Entity)
	// Detonate sets off one that is out of the ordinary.
	Detonate(Explosion)
	// Loose reports whether a block lacks its support at a cell.
	Loose(pos geom.BlockPos, state block.State) bool
	// Destroy breaks a block, with its drops.
	Destroy(pos geom.BlockPos) bool
	// PullInto and Swallow are a hopper cart's pull at a point, and its taking of one dropped item.
	PullInto(cart *inventory.Container, point geom.Vec) bool
	Swallow(cart *inventory.Container, it *Item) bool
}

// Setup is what a level takes from its realm.
type Setup struct {
	IDs      *IDs
	Makers   Makers
	Audience Audience
	Commands Commands
	Portals  Portals // nil in an arena
	Offers   Offers
	Reports  Reports
	Scores   *score.Board
	PVP      bool
	// Profile returns a player that the server knows, as a head names its owner, or nil.
	Profile func(name string) nbt.Compound
	// DefaultMode is the world's game mode, not any player's.
	DefaultMode GameMode
	// SpawnProtection is the protected radius, which widens where players appear.
	SpawnProtection int
}

// Level is a world with the entities in it. Only its realm's goroutine may use it.
type Level struct {
	World *world.World
	Space physics.Space
	Rand  *rand.Rand
	Setup
	Hooks      Hooks      // the behaviour of its blocks, which names itself here
	Population Population // likewise

	entities []*Entity // in the order they were added; those that have left stay until the next tick
	players  []*Player
	byID     map[ID]*Entity
	arrivals uint64 // of entities in sections, so far

	spawnOffset   spawnOffset
	blastWork     int // in this tick
	chainedBlasts int // likewise
	contacts      int // of vehicles, likewise
	emptyTicks    int // since it last had a player, or a traveller came

	playerGrid grid // players, by chunk
	residents  grid // all others, by chunk
	solid      grid // what projectiles hit and what is in the way of blocks
	loose      grid // what they fly through
	touchers   grid // what acts on the players who come near
	piles      grid // dropped items that could merge, by item
	boats      grid
	carts      grid
	parts      grid
	mobs       grid          // by kind and chunk
	mobCounts  [256]mobCount // by the id of their kind
	found      []*Entity
	bolts      []bolt
	stirs      stirs
	departed   []int // places in entities, during a tick
}

// NewLevel returns a level without entities, and makes it the world's Residents.
func NewLevel(w *world.World, random *rand.Rand, setup Setup) *Level {
	l := &Level{
		World: w,
		Space: physics.Space{Source: w, Border: w.Border, Version: w.Version()},
		Rand:  random,
		Setup: setup,
		byID:  map[ID]*Entity{},

		playerGrid: newGrid(4, byChunk), residents: newGrid(4, byChunk),
		solid: newGrid(2, bySolidity), loose: newGrid(1, bySolidity),
		touchers: newGrid(1, byTouch), piles: newGrid(1, byPile), mobs: newGrid(4, byKind),
		boats: newGrid(2, byTouch), carts: newGrid(1, byTouch), parts: newGrid(4, bySolidity),
	}
	w.Residents, l.Space.Bodies = l, l
	return l
}

// Add puts a new entity in the level. One that a listener refuses is marked as removed instead.
func (l *Level) Add(e *Entity) {
	e.Level = l
	if e.Player == nil && l.Offers.Spawn.Fire(SpawnEvent{Entity: e}).Cancelled {
		e.Removed = true
		return
	}
	l.admit(e)
}

// admit is Add without the event.
func (l *Level) admit(e *Entity) {
	e.notePrefetching()
	l.entities = append(l.entities, e)
	l.byID[e.ID] = e
	if e.Player != nil {
		l.players = append(l.players, e.Player)
		l.playerGrid.enter(e, 0)
	} else {
		l.residents.enter(e, 0)
	}
	l.gridOf(e).enter(e, 0)
	if e.Kind.SpawnPacket == SpawnMob {
		l.mobs.enter(e, uint64(e.Kind.ID))
		e.countAsMob(1)
	}
	if _, ok := e.Actor.(Toucher); ok {
		l.touchers.enter(e, 0)
	}
	_, bumps := e.Actor.(Bumper)
	if bumps {
		l.bumpersLike(e).enter(e, 0)
	}
	if it, ok := e.Actor.(*Item); ok {
		it.joinPiles()
	}
	for _, part := range e.Parts {
		l.parts.enter(part, 0)
	}
	l.record(e)
	e.stir()
	e.rouseHoppers()
	l.Audience.Added(e)
}

// Remove takes an entity out at once, if it is still there. Setting Removed
// leaves that to its next update, as vanilla does for all but players who leave.
func (l *Level) Remove(e *Entity) {
	if l.byID[e.ID] == e {
		e.forgetScores()
		l.unload(e)
	}
}

// unload is Remove for an entity that its chunk keeps, and that so keeps its scores.
func (l *Level) unload(e *Entity) {
	e.Removed = true
	e.releaseHolder()
	e.LeaveVehicle()
	delete(l.byID, e.ID)
	e.countAsMob(-1)
	for i := range e.listings {
		e.listings[i].leave()
	}
	for _, part := range e.Parts {
		part.listings[bySolidity].leave()
	}
	if e.Player != nil {
		l.players = slices.DeleteFunc(l.players, func(p *Player) bool { return p == e.Player })
	}
	l.Audience.Removed(e)
}

// record notes the chunk and the section that an entity has arrived in.
func (l *Level) record(e *Entity) {
	l.arrivals++
	e.Chunk, e.section, e.arrival = e.Pos.Chunk(), sectionOf(e.Pos), l.arrivals
}

func sectionOf(pos geom.Vec) int { return geom.Floor(pos.Y) >> 4 }

// Entity finds an entity, or returns nil.
func (l *Level) Entity(id ID) *Entity { return l.byID[id] }

// Entities lists the entities in the order they were added.
func (l *Level) Entities() []*Entity {
	return slices.DeleteFunc(slices.Clone(l.entities), func(e *Entity) bool { return e.Removed })
}

// Count is the number of entities in the level.
func (l *Level) Count() int { return len(l.byID) }

// Players lists the players in the level, for reading only.
func (l *Level) Players() []*Player { return l.players }

// CountIn is the number of entities in a chunk, besides players.
func (l *Level) CountIn(pos geom.ChunkPos) int {
	return len(l.residents.list(square{x: pos.X, z: pos.Z}))
}

// PlaySound plays a sound to the players in range.
func (l *Level) PlaySound(s Sound) { l.Audience.Sound(s) }

// WorldEffect shows players a sound or particles that clients know by number.
// The player to leave out may be nil.
func (l *Level) WorldEffect(effect int, pos geom.BlockPos, data int, except *Player) {
	l.Audience.WorldEffect(effect, pos, data, except)
}

// Spread is vanilla's usual jitter: within ±width, and likeliest near 0.
func (l *Level) Spread(width float32) float32 {
	return float32((l.Rand.Float32() - l.Rand.Float32()) * width)
}

// UpTo is uniform from 0 to a limit.
func (l *Level) UpTo(limit float32) float32 { return float32(l.Rand.Float32() * limit) }
