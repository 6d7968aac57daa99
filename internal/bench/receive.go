package bench

import (
	"fmt"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// The packets that some bot looks at.
const (
	idKeepAlive      = 0x00
	idJoinGame       = 0x01
	idTime           = 0x03
	idHealth         = 0x06
	idRespawn        = 0x07
	idTeleport       = 0x08
	idSpawnPlayer    = 0x0C
	idVelocity       = 0x12
	idDestroy        = 0x13
	idRelativeMove   = 0x15
	idLookAndMove    = 0x17
	idEntityTeleport = 0x18
	idChunk          = 0x21
	idBlockChange    = 0x23
	idChunks         = 0x26
	idGameState      = 0x2B
	idSetSlot        = 0x2F
	idTransaction    = 0x32
	idAbilities      = 0x39
	idDisconnect     = 0x40
)

func (i *interest) set(on bool, ids ...byte) {
	for _, id := range ids {
		i[id] = on
	}
}

func (b *bot) chooseInterests() {
	b.wanted.set(true, idKeepAlive, idJoinGame, idHealth, idRespawn, idTeleport, idVelocity, idTransaction, idAbilities, idDisconnect)
	b.wanted.set(b.stage == loading, idChunk, idChunks)
	b.wanted.set(b.sight != nil, idSpawnPlayer, idDestroy, idRelativeMove, idLookAndMove, idEntityTeleport)
	b.wanted.set(b.probe != nil && b.stage != loading, idTime) // a join's own is a tick out of step
	b.wanted.set(b.swarm.Scene == Duels, idSetSlot, idBlockChange)
	b.wanted.set(b.swarm.Scene == Practice, idGameState)
}

// packets has one of each kind that comes or goes often. All bots share them, so none is allocated.
type packets struct {
	codec wire.Codec

	keepAlive   packet.KeepAlive
	time        packet.Time
	health      packet.Health
	teleport    packet.Teleport
	velocity    packet.Velocity
	entityMove  packet.EntityMove
	entityPlace packet.EntityTeleport
	blockChange packet.BlockChange
	setSlot     packet.SetSlot
	transaction packet.ClientTransaction

	move   packet.Move
	action packet.EntityAction
	use    packet.UseEntity
	place  packet.Place
	dig    packet.Dig
}

// read fills a packet from the fields in hand.
func read[P packet.Packet](in *packets, p P) P {
	p.Fields(&in.codec)
	return p
}

func (b *bot) receive() error {
	s := b.swarm
	data, fresh, readErr := b.link.receive(s.buffers)
	s.skimmer.received += fresh
	for {
		p, rest, err := s.skimmer.next(data, b.link.encoder.Threshold >= 0, &b.wanted, b.stage == loading)
		if err != nil {
			return err
		}
		data = rest
		if p == nil {
			b.link.keep(rest)
			return readErr
		}
		s.packets.codec = wire.Reader(p[1:])
		if err := b.handle(p[0], &s.packets); err != nil {
			return err
		}
		if err := s.packets.codec.Err(); err != nil {
			return fmt.Errorf("the server sent a malformed S%02X: %w", p[0], err)
		}
	}
}

func (b *bot) handle(id byte, in *packets) error {
	switch id {
	case idKeepAlive:
		b.link.send(read(in, &in.keepAlive))
	case idTransaction:
		if t := read(in, &in.transaction); !t.Accepted {
			t.Accepted = true
			b.link.send(t)
		}
	case idJoinGame:
		b.enter(read(in, new(packet.JoinGame)).Entity)
	case idTeleport:
		return b.teleported(read(in, &in.teleport))
	case idVelocity:
		if v := read(in, &in.velocity); v.Entity == b.entity {
			b.player.Motion = v.Vec()
			b.swarm.deeds.knockbacks++
		}
	case idHealth:
		b.feel(read(in, &in.health))
	case idRespawn:
		b.newLife()
	case idAbilities:
		return client.Affect(&b.player, b.entity, read(in, new(packet.ServerAbilities)))
	case idChunk, idChunks:
		b.noteColumns(id, &in.codec)
	case idGameState:
		b.noteMode(read(in, new(packet.GameState)))
	case idSetSlot:
		b.duel.noteSlot(read(in, &in.setSlot))
	case idBlockChange:
		b.noteBlock(read(in, &in.blockChange))
	case idTime:
		b.probe.noteTime(read(in, &in.time).Age)
	case idDisconnect:
		return client.KickedError{Reason: dial.PlainText(read(in, new(packet.Disconnect)).Reason)}
	default:
		b.watch(id, in)
	}
	return nil
}

// noteColumns reads only the start of an S21 or S26, which is all that was inflated.
func (b *bot) noteColumns(id byte, c *wire.Codec) {
	count, full, skyLight := int32(1), true, false
	if id == idChunks {
		c.Bool(&skyLight)
		c.VarInt(&count)
	}
	for ; count > 0 && c.Err() == nil; count-- {
		var pos geom.ChunkPos
		var sections uint16
		c.I32(&pos.X)
		c.I32(&pos.Z)
		if id == idChunk {
			c.Bool(&full)
		}
		c.U16(&sections)
		if full && len(b.columns) < maxColumns {
			b.columns[pos] = sections != 0 || id == idChunks // an empty S21 unloads
		}
	}
	b.checkLoaded()
}
