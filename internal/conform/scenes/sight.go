package scenes

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

const playerKind = "Player"

// objectKinds names the objects that scenes look for, by their type in S0E.
var objectKinds = map[uint8]string{
	2: "Item", 51: "EnderCrystal", 60: "Arrow", 63: "Fireball", 64: "SmallFireball", 66: "WitherSkull", 73: "ThrownPotion", 77: "LeashKnot",
}

// actor is an entity as A knows it. Its places are the stage's.
type actor struct {
	id         packet.EntityID
	kind       string
	name       string // of a player
	isMob      bool
	data       int // an object's data, or an orb's experience
	pos, from  geom.Vec
	walked     float64 // on the level
	born, gone int     // ticks; gone is 0 while it is there

	meta, firstMeta map[metadata.Index]float64
	stack           item.Stack // that an item had at first
	equipment       map[int16]item.Stack
	speed           packet.Attribute

	statuses []change // from S1A
	changes  map[metadata.Index][]change
	losses   []change // of health
}

// change is a value and the tick at which it was seen.
type change struct {
	tick  int
	value float64
}

// heard is a packet and the tick at which it was seen.
type heard[P packet.Packet] struct {
	tick   int
	packet P
}

// sight is all that A has been told.
type sight struct {
	now    int      // ticks so far
	actors []*actor // all but players, removed ones too
	live   map[packet.EntityID]*actor
	log    []heard[packet.Packet] // what no actor keeps, with blocks one by one
}

func newActor(id packet.EntityID, kind string, pos geom.Vec, now int) *actor {
	return &actor{
		id: id, kind: kind, pos: pos, from: pos, born: now,
		meta: map[metadata.Index]float64{}, firstMeta: map[metadata.Index]float64{},
		equipment: map[int16]item.Stack{}, changes: map[metadata.Index][]change{},
	}
}

func (s *sight) hear(received packet.Packet) {
	switch p := received.(type) {
	case *packet.Chunk, *packet.Chunks, *packet.Velocity, *packet.HeadLook, *packet.Sound:
	case *packet.SpawnMob:
		e := s.spawn(p.Entity, mobKind(p.Type), p.Fixed)
		e.isMob = true
		e.adopt(p.Metadata)
	case *packet.SpawnObject:
		s.spawn(p.Entity, objectKinds[p.Type], p.Fixed).data = int(p.Data)
	case *packet.SpawnOrb:
		s.spawn(p.Entity, "XPOrb", p.Fixed).data = int(p.Count)
	case *packet.SpawnPlayer:
		s.find(p.Entity).adopt(p.Metadata)
	case *packet.EntityMove:
		e := s.find(p.Entity)
		e.moveTo(e.pos.Add(geom.Vec{X: float64(p.DX), Y: float64(p.DY), Z: float64(p.DZ)}.Scale(1.0 / 32)))
	case *packet.EntityTeleport:
		s.find(p.Entity).moveTo(onStage(p.Fixed))
	case *packet.Metadata:
		s.find(p.Entity).change(p.Metadata, s.now)
	case *packet.EntityStatus:
		e := s.find(p.Entity)
		e.statuses = append(e.statuses, change{s.now, float64(p.Status)})
	case *packet.Equipment:
		s.find(p.Entity).equipment[p.Slot] = p.Item
	case *packet.Attributes:
		for _, attribute := range p.Attributes {
			if attribute.Key == "generic.movementSpeed" {
				s.find(p.Entity).speed = attribute
			}
		}
	case *packet.Destroy:
		s.destroy(p.Entities)
	case *packet.BlockChanges:
		for i := range p.Changes {
			s.hear(&p.Changes[i])
		}
	default:
		s.log = append(s.log, heard[packet.Packet]{s.now, p})
	}
}

func mobKind(networkType uint8) string {
	kinds := entity.Kinds()
	for i := range kinds {
		if kinds[i].SpawnPacket == entity.SpawnMob && kinds[i].NetworkType == networkType {
			return kinds[i].Name
		}
	}
	return ""
}

func onStage(pos packet.Fixed) geom.Vec {
	return geom.Vec{X: float64(pos.X)/32 - origin, Y: float64(pos.Y) / 32, Z: float64(pos.Z)/32 - origin}
}

func (s *sight) spawn(id packet.EntityID, kind string, pos packet.Fixed) *actor {
	e := newActor(id, kind, onStage(pos), s.now)
	s.live[id], s.actors = e, append(s.actors, e)
	return e
}

// find gives a stand-in for an unknown entity, since a client ignores what it is told of one.
func (s *sight) find(id packet.EntityID) *actor {
	e := s.live[id]
	if e == nil {
		return newActor(id, "", geom.Vec{}, s.now)
	}
	return e
}

func (s *sight) destroy(ids []packet.EntityID) {
	for _, id := range ids {
		e := s.find(id)
		if e.kind != playerKind {
			e.gone = s.now
			delete(s.live, id)
		}
	}
}

func (e *actor) moveTo(pos geom.Vec) {
	if e.kind != playerKind { // a player is where the scene has put it
		e.walked += distance(e.pos, pos)
		e.pos = pos
	}
}

func numberOf(entry metadata.Entry) float64 {
	return float64(entry.Int) + float64(entry.Float) // it has only one of them
}

// adopt takes the metadata of a spawn packet.
func (e *actor) adopt(entries []metadata.Entry) {
	for _, entry := range entries {
		e.meta[entry.Index], e.firstMeta[entry.Index] = numberOf(entry), numberOf(entry)
	}
}

func (e *actor) change(entries []metadata.Entry, now int) {
	for _, entry := range entries {
		value := numberOf(entry)
		if entry.Index == metadata.Health && value < e.health() {
			e.losses = append(e.losses, change{now, e.health() - value})
		}
		if entry.Index == metadata.DroppedStack && e.stack.Empty() {
			e.stack = entry.Item
		}
		e.meta[entry.Index] = value
		e.changes[entry.Index] = append(e.changes[entry.Index], change{now, value})
	}
}

// value is NaN for an entry that was never sent.
func (e *actor) value(index metadata.Index) float64 {
	value, sent := e.meta[index]
	if !sent {
		return math.NaN()
	}
	return value
}

func (e *actor) health() float64 { return e.value(metadata.Health) }

func (e *actor) isGone() bool { return e.gone > 0 }

// height is above the ground.
func (e *actor) height() float64 { return e.pos.Y - ground }

// strayed is how far it is from where it appeared.
func (e *actor) strayed() float64 { return distance(e.pos, e.from) }

// became lists the ticks at which an entry took a value.
func (e *actor) became(index metadata.Index, value float64) []float64 {
	return ticksOf(e.changes[index], value, 0)
}

func ticksOf(changes []change, value float64, since int) (ticks []float64) {
	for _, c := range changes {
		if c.value == value && c.tick > since {
			ticks = append(ticks, float64(c.tick))
		}
	}
	return ticks
}

// born lists those of some kinds that have appeared after a tick.
func (s *sight) born(since int, kinds ...string) []*actor {
	return filter(s.actors, func(e *actor) bool { return e.born > since && slices.Contains(kinds, e.kind) })
}

// sent lists the packets of a type that came after a tick.
func sent[P packet.Packet](t *stage, since int) (found []heard[P]) {
	for _, h := range t.log {
		p, matches := h.packet.(P)
		if matches && h.tick > since {
			found = append(found, heard[P]{h.tick, p})
		}
	}
	return found
}
