package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineRedstoneBlock(t *behaviour.Table) {
	t.Define(block.RedstoneBlock, behaviour.Block{
		Weak: func(*behaviour.Set, geom.BlockPos, block.State, geom.Face) int { return behaviour.FullPower },
	})
}
