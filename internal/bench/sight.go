package bench

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// sight is the players that a bot sees.
type sight map[packet.EntityID]*track

// track is a bot's picture of one player.
type track struct {
	entity packet.EntityID
	wire   packet.Fixed
	shown  physics.Remote
	// adrift is set once wire is nowhere that the player has been. Relative moves keep
	// that error, so the track gives no latency until an absolute position comes.
	adrift bool
}

// watch follows a packet about another player.
func (b *bot) watch(id byte, in *packets) {
	switch id {
	case idSpawnPlayer:
		b.spot(in)
	case idDestroy:
		for _, entity := range read(in, new(packet.Destroy)).Entities {
			delete(b.sight, entity)
		}
	case idEntityTeleport:
		p := read(in, &in.entityPlace)
		if t := b.sight[p.Entity]; t != nil {
			t.adrift = false
			t.shown.ChaseTeleport(p.Vec(), geom.Look{})
			b.follow(t, p.Fixed)
		}
	case idRelativeMove, idLookAndMove:
		in.entityMove = packet.EntityMove{HasPos: true, HasLook: id == idLookAndMove}
		p := read(in, &in.entityMove)
		if t := b.sight[p.Entity]; t != nil {
			to := packet.Fixed{X: t.wire.X + int32(p.DX), Y: t.wire.Y + int32(p.DY), Z: t.wire.Z + int32(p.DZ)}
			t.shown.Chase(to.Vec(), geom.Look{})
			b.follow(t, to)
		}
	}
}

// spot reads an S0C as far as the position.
func (b *bot) spot(in *packets) {
	var t track
	var uuid [16]byte
	c := &in.codec
	c.VarInt((*int32)(&t.entity))
	c.UUID(&uuid)
	c.I32(&t.wire.X)
	c.I32(&t.wire.Y)
	c.I32(&t.wire.Z)
	t.shown.Pos = t.wire.Vec()
	if len(b.sight) < 2*MaxBots {
		b.sight[t.entity] = &t
	}
}

func (b *bot) follow(t *track, to packet.Fixed) {
	moved := to != t.wire
	t.wire = to
	if moved && b.probe != nil {
		b.probe.noteMove(t)
	}
}
