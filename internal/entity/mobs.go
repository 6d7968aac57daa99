package entity

import (
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// Population is what the mobs of a level share, and spawns more of them.
type Population interface{ Tick(today time.Time) }

// Nature is where the body of a species differs from a player's.
type Nature struct {
	OwnArmour    int  // points
	Gills        bool // it does not drown
	OwnBreath    bool // its air is its own business, as a squid's is
	FallsSoftly  bool
	Unpushable   bool
	PoisonImmune bool
	EffectImmune bool
	NeverRides   bool
	OwnDeath     bool // its body stays until it removes itself
}

// Vocal is a living actor with sounds of its own.
type Vocal interface {
	// Cry answers a full hit, which may have killed it.
	Cry()
	// Footstep reports whether it has made a sound in place of the block's.
	Footstep(ground block.State) bool
}

// Faller is a living actor that lands in a way of its own.
type Faller interface{ Land(distance float32) }

// Newborn is an actor that rolls its traits when it is summoned without tags.
type Newborn interface{ Summoned() }

// AnyDistance is no limit to a search.
const AnyDistance = math.MaxFloat32

// NearestPlayer is nil if none is less than a distance away. It finds no spectators.
func (l *Level) NearestPlayer(at geom.Vec, distance float64) (nearest *Player) {
	const fewPlayers, shortWay = 24, 32 // with more, the grid is quicker
	least := distance * distance
	consider := func(p *Player) bool {
		d := p.Pos.DistSq(at)
		if d < least && p.Mode != Spectator {
			nearest, least = p, d
		}
		return true
	}
	if len(l.players) > fewPlayers {
		l.PlayersNear(at, min(distance, shortWay))(consider)
		if nearest != nil || distance <= shortWay {
			return nearest
		}
	}
	for _, p := range l.players {
		consider(p)
	}
	return nearest
}

// LivingIn visits the living of a kind, or with nil of any, whose boxes overlap
// a region, spectators aside. The visitor may not move them.
func (l *Level) LivingIn(kind *Kind, region geom.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		if kind != nil && kind != PlayerKind && l.MobCount(kind) == 0 {
			return
		}
		l.visitNear(kind, region, func(e *Entity) bool {
			spectates := e.Player != nil && e.Player.Mode == Spectator
			wanted := e.Living != nil && !e.Removed && !spectates && (kind == nil || e.Kind == kind)
			return !wanted || !e.Box.Overlaps(&region) || yield(e)
		})
	}
}

// vastRegion is in squares.
const vastRegion = 2048

// visitNear visits at least those of a kind that overlap a region. It goes through a
// plain list where that is shorter than the grid's squares, as for a map's mob with a range of 2,048.
func (l *Level) visitNear(kind *Kind, region geom.Box, yield func(*Entity) bool) {
	g, sort := &l.solid, uint64(0)
	if kind == PlayerKind {
		g = &l.playerGrid
	} else if kind != nil {
		g, sort = &l.mobs, uint64(kind.ID)
	}
	lo, hi := g.squaresNear(region)
	squares := int(hi.x-lo.x+1) * int(hi.z-lo.z+1)
	switch {
	case kind == PlayerKind && len(l.players) < squares:
		for _, p := range l.players {
			if !yield(&p.Entity) {
				return
			}
		}
	case squares > max(len(l.entities), vastRegion):
		slices.Values(l.entities)(yield)
	default:
		g.overlappingOf(sort, region)(yield)
	}
}

// Mobs visits the level's mobs.
func (l *Level) Mobs() iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for _, e := range l.entities {
			if e.listings[byKind].grid != nil && !yield(e) {
				return
			}
		}
	}
}

// MobCount is the number of a kind's mobs in the level.
func (l *Level) MobCount(kind *Kind) int { return int(l.mobCounts[kind.ID].all) }

// MaxPerChunk is how many entities a chunk may have before no mob is made in it. None is ever removed for it.
const MaxPerChunk = 2048

// HasRoom reports whether a mob may be made at a place.
func (l *Level) HasRoom(at geom.Vec) bool {
	return l.World.Editable(geom.BlockPos{X: geom.Floor(at.X), Z: geom.Floor(at.Z)}) && l.CountIn(at.Chunk()) < MaxPerChunk
}

// RandomUUID rolls one.
func (l *Level) RandomUUID() (made uuid.UUID) {
	binary.BigEndian.PutUint64(made[:8], l.Rand.Uint64())
	binary.BigEndian.PutUint64(made[8:], l.Rand.Uint64())
	return made
}

// Rename sets the custom name of an entity that is no player.
func (e *Entity) Rename(name string) {
	e.stored = slices.Clone(e.stored)
	e.stored.Set("CustomName", nbt.String(name))
	shown := []rune(name)
	e.Metadata.SetString(metadata.CustomName, string(shown[:min(len(shown), maxNameLength)]))
}

// Provoke makes a living entity its attacker.
func (lv *Living) Provoke(by *Entity) { lv.Attacker, lv.AttackedAt = by, lv.Age }
