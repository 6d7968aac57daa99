package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineEndPortalFrame(t *behaviour.Table) {
	const eyeBit = 4
	t.Define(block.EndPortalFrame, behaviour.Block{Signal: func(s *behaviour.Set, pos geom.BlockPos) int {
		if s.World.Block(pos).HasBit(eyeBit) {
			return behaviour.FullPower
		}
		return 0
	}})
}
