package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

// commandHolder is the block entity of a command block, or a command cart.
type commandHolder interface{ Command() *entity.StoredCommand }

func (s *Session) handlePayload(p *packet.ClientPayload) {
	if p.Channel == "MC|AdvCdm" {
		s.handleCommandEdit(p.Data)
	} else {
		s.windows.Handle(p)
	}
}

// handleCommandEdit takes what comes from the editor of a command block.
func (s *Session) handleCommandEdit(payload []byte) {
	const ofBlock = 0
	switch {
	case !s.game.Settings.CommandBlocks:
		s.Tell(text.Translate("advMode.notEnabled"))
		return
	case s.Player.Mode != entity.Creative || !s.Player.MakesMaps():
		s.Tell(text.Translate("advMode.notAllowed"))
		return
	}
	var (
		subject  uint8
		x, y, z  int32
		line     string
		tracking bool
	)
	data := wire.Reader(payload)
	data.U8(&subject)
	data.I32(&x)
	data.I32(&y)
	data.I32(&z)
	data.String(&line, wire.MaxString)
	data.Bool(&tracking)
	pos := geom.BlockPos{X: int(x), Y: int(y), Z: int(z)}
	holder, found := s.zone.World.BlockEntity(pos).(commandHolder)
	if subject != ofBlock || data.Err() != nil || !found {
		return
	}
	holder.Command().Edit(line, tracking)
	s.zone.World.Resend(pos)
	reply := text.Translate("advMode.setCommand.success", text.Of(line))
	if reply.Check() != nil { // too long to be repeated
		reply.With[0] = text.Of("...")
	}
	s.Tell(reply)
}
