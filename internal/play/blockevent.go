package play

import (
	"mc47/internal/net/packet"
	"mc47/internal/world"
)

const blockEventRangeSq = 64 * 64 // from the cell's corner

func (z *Zone) showBlockEvent(event world.BlockEvent) {
	z.spare.blockAction = packet.BlockAction{Pos: event.Pos, Action: event.Action, Param: event.Param, Block: int32(event.Block)}
	z.sendWhere(&z.spare.blockAction, func(s *Session) bool {
		return s.Player.Pos.DistSq(event.Pos.Corner()) < blockEventRangeSq
	})
}
