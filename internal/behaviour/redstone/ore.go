package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Redstone ore glows from a click of either button, or from a step, until its next random tick.
func defineOre(t *behaviour.Table) {
	t.Define(block.RedstoneOre, behaviour.Block{Activate: clickOre, Punched: clickOre, Trodden: lightOre})
	t.Define(block.LitRedstoneOre, behaviour.Block{RandomTick: darkenOre})
}

func lightOre(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	s.World.SetBlock(pos, block.LitRedstoneOre.With(0))
}

func clickOre(s *behaviour.Set, c behaviour.Click) bool {
	lightOre(s, c.Pos, c.State)
	return false // the held item is used all the same
}

func darkenOre(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	s.World.SetBlock(pos, block.RedstoneOre.With(0))
}
