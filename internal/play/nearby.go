package play

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/view"
)

// How far things are noticed, in blocks.
const (
	earshot     = 16 // sounds and particles
	effectReach = 64 // world effects and explosions
)

func soundPacket(s entity.Sound) packet.Sound {
	eighths := func(v float64) int32 { return int32(geom.Trunc(v * 8)) }
	return packet.Sound{
		Sound: s.Name, X: eighths(s.At.X), Y: eighths(s.At.Y), Z: eighths(s.At.Z),
		Volume: s.Volume, Pitch: uint8(geom.Trunc(float64(s.Pitch * 63))),
	}
}

// Hear plays a sound to this player alone.
func (s *Session) Hear(sound entity.Sound) {
	p := soundPacket(sound)
	s.send(&p)
}

// SendTo sends a packet that leaves no state to some of the zone's players.
func (z *Zone) SendTo(p packet.Packet, wanted func(*Session) bool) { z.sendWhere(p, wanted) }

func (a audience) Sound(s entity.Sound) {
	a.spare.sound = soundPacket(s)
	var maker *view.Ear
	var source entity.ID
	if s.Maker != nil {
		maker, source = SessionOf(s.Maker).ear, s.Maker.ID
	} else if s.Source != nil {
		source = s.Source.ID
	}
	a.earshot.Play(a.span.Only(&a.spare.sound), s.At, earshot*float64(max(s.Volume, 1)), maker, source)
}

// listen sends the sounds that are due, and has the ear follow the player.
func (s *Session) listen() { s.ear.Listen(s.Player.Pos) }

// listener has a session listen before anything else is sent to it.
type listener struct{ session *Session }

func (l listener) Listen() { l.session.listen() }

func (a audience) Dust(at geom.Vec, of block.State, count int) {
	a.sendNear(at, earshot, nil, &packet.Particles{
		Particle: packet.ParticleBlockDust, X: float32(at.X), Y: float32(at.Y), Z: float32(at.Z),
		Speed: 0.15, Count: int32(count), Arguments: []int32{int32(of.ID()) | int32(of.Meta())<<12},
	})
}

func (a audience) Particles(p entity.Particles) {
	a.sendNear(p.At, earshot, nil, &packet.Particles{
		Particle: p.Kind, X: float32(p.At.X), Y: float32(p.At.Y), Z: float32(p.At.Z),
		SpreadX: float32(p.Spread.X), SpreadY: float32(p.Spread.Y), SpreadZ: float32(p.Spread.Z),
		Speed: p.Speed, Count: int32(p.Count), Arguments: p.Arguments,
	})
}

func (a audience) WorldEffect(effect int, pos geom.BlockPos, data int, except *entity.Player) {
	a.sendNear(pos.Corner(), effectReach, except, &packet.WorldEffect{Effect: int32(effect), Pos: pos, Data: int32(data)})
}

func (a audience) GlobalEffect(effect int, pos geom.BlockPos) {
	for _, s := range a.Realm.sessions {
		s.send(&packet.WorldEffect{Effect: int32(effect), Pos: pos, Global: true})
	}
}

func (a audience) Explosion(at geom.Vec, power float32, cells []geom.BlockPos, pushes map[*entity.Player]geom.Vec) {
	blast := packet.Explosion{X: float32(at.X), Y: float32(at.Y), Z: float32(at.Z), Power: power}
	for _, pos := range cells {
		offset := pos.Add(-geom.Trunc(at.X), -geom.Trunc(at.Y), -geom.Trunc(at.Z))
		blast.Destroyed = append(blast.Destroyed, [3]int8{int8(offset.X), int8(offset.Y), int8(offset.Z)})
	}
	for p := range a.Level.PlayersNear(at, effectReach) {
		s, push, shown := SessionOf(p), pushes[p], blast
		load := s.conn.Out.Load()
		if load >= conn.Overload && push == (geom.Vec{}) {
			continue
		}
		if load >= conn.SceneryLoad {
			shown.Destroyed = nil // it misses only the smoke, since the block changes follow
		}
		shown.PushX, shown.PushY, shown.PushZ = float32(push.X), float32(push.Y), float32(push.Z)
		s.send(&shown)
	}
}

// sendNear sends a packet to the players within a radius, but for one, and for
// those who are too far behind for what is only seen in passing.
func (z *Zone) sendNear(at geom.Vec, radius float64, except *entity.Player, p packet.Packet) {
	z.span.Only(p)
	for near := range z.Level.PlayersNear(at, radius) {
		out := &SessionOf(near).conn.Out
		if near != except && (except == nil || !near.Hidden.Has(except.ID)) && out.Load() < conn.Overload {
			out.Append(&z.span)
		}
	}
}

func (a audience) Cracks(by *entity.Entity, pos geom.BlockPos, stage int) {
	a.sendNear(pos.Corner(), cracksRadius, nil, &packet.Cracks{Entity: packet.EntityID(by.ID), Pos: pos, Stage: int8(stage)})
}
