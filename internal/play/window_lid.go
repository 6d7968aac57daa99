package play

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	lidAction  = 1
	lidRangeSq = 64 * 64
)

// ShowLid queues a chest's number of viewers for the players near it.
func (h host) ShowLid(pos geom.BlockPos, id block.ID, viewers int) {
	event := packet.BlockAction{Pos: pos, Action: lidAction, Param: uint8(min(viewers, 255)), Block: int32(id)}
	for _, s := range h.sessions {
		if s.Player.Pos.DistSq(pos.Corner()) < lidRangeSq {
			s.windows.queueLid(event)
		}
	}
}

// queueLid drops an event that is already queued, as vanilla does. Unlike there,
// it then moves to the end, so that the last one for a chest is right.
func (w *windows) queueLid(event packet.BlockAction) {
	w.lids = append(slices.DeleteFunc(w.lids, func(queued packet.BlockAction) bool { return queued == event }), event)
}

// sendBlockEvents follows the block changes of a tick. Those of a broken chest are dropped.
func (z *Zone) sendBlockEvents() {
	for _, s := range z.sessions {
		for i := range s.windows.lids {
			if event := &s.windows.lids[i]; z.World.Block(event.Pos).Is(block.ID(event.Block)) {
				s.send(event)
			}
		}
		s.windows.lids = s.windows.lids[:0]
	}
}
