package play

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

func (c client) OffLimits(pos geom.BlockPos) bool {
	return c.offLimits(pos)
}

func (s *Session) offLimits(pos geom.BlockPos) bool {
	return !s.zone.World.Border.Holds(pos) || s.spawnProtects(pos)
}

// resendBlock corrects what the client predicted. Vanilla answers for any cell,
// which loads and reveals distant chunks. Here the client must have the chunk.
func (s *Session) resendBlock(pos geom.BlockPos) {
	if s.view.Has(pos.Chunk()) {
		s.send(&packet.BlockChange{Pos: pos, State: int32(s.zone.World.Block(pos))})
	}
}

func (c client) TakeBack(pos geom.BlockPos) {
	c.resendBlock(pos)
	c.view.ResendBlockEntity(pos)
	c.windows.SendHeldStack()
}

func faceOf(number uint8) geom.Face { return geom.Face(number % 6) }
