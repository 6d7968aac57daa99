package play

import (
	"mc47/internal/entity"
	"mc47/internal/entity/vehicle"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

// commandHolder is the block entity of a command block, or a command cart.
type commandHolder interface{ Command() *entity.StoredCommand }

// PluginMessage is what a client has sent on any channel.
type PluginMessage struct {
	Session *Session
	packet.Payload
}

func (s *Session) handlePayload(p *packet.ClientPayload) {
	s.Realm().Events.Messaged.Fire(PluginMessage{Session: s, Payload: p.Payload})
	if p.Channel == "MC|AdvCdm" {
		s.handleCommandEdit(p.Data)
	} else {
		s.windows.Handle(p)
	}
}

// handleCommandEdit takes what comes from the editor of a command block or cart.
func (s *Session) handleCommandEdit(payload []byte) {
	switch {
	case !s.game.Settings.CommandBlocks:
		s.Tell(text.Translate("advMode.notEnabled"))
		return
	case s.Player.Mode != entity.Creative || !s.Player.MakesMaps():
		s.Tell(text.Translate("advMode.notAllowed"))
		return
	}
	var (
		line     string
		tracking bool
	)
	data := wire.Reader(payload)
	holder, show := s.readEditedHolder(&data)
	data.String(&line, wire.MaxString)
	data.Bool(&tracking)
	if holder == nil || data.Err() != nil {
		return
	}
	holder.Command().Edit(line, tracking)
	show()
	reply := text.Translate("advMode.setCommand.success", text.Of(line))
	if reply.Check() != nil { // too long to be repeated
		reply.With[0] = text.Of("...")
	}
	s.Tell(reply)
}

// readEditedHolder gives nil if there is none, and else also what shows a change to clients.
func (s *Session) readEditedHolder(data *wire.Codec) (holder commandHolder, show func()) {
	const ofBlock, ofCart = 0, 1
	var subject uint8
	data.U8(&subject)
	switch subject {
	case ofBlock:
		var x, y, z int32
		data.I32(&x)
		data.I32(&y)
		data.I32(&z)
		pos := geom.BlockPos{X: int(x), Y: int(y), Z: int(z)}
		holder, _ = s.zone.World.BlockEntity(pos).(commandHolder)
		return holder, func() { s.zone.World.Resend(pos) }
	case ofCart:
		var id int32
		data.I32(&id)
		e := s.zone.Level.Entity(entity.ID(id))
		if e != nil && e.Kind == vehicle.CommandCartKind {
			cart := e.Actor.(*vehicle.CommandCart)
			return cart, cart.Show
		}
	}
	return nil, nil
}
