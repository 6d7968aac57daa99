package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
)

const fullCauldron = 3

// A cauldron's metadata is its level. It takes buckets and fills bottles, and washes nothing.
func defineCauldron(t *behaviour.Table) {
	level := func(s *behaviour.Set, pos geom.BlockPos) int { return s.World.Block(pos).Valid().Meta() }
	t.Define(block.Cauldron, behaviour.Block{Activate: useCauldron, Signal: level})
}

func useCauldron(s *behaviour.Set, c behaviour.Click) bool {
	level, held := c.State.Valid().Meta(), c.Player.Inventory.Held().ID
	switch {
	case held == item.WaterBucket && level < fullCauldron && setCauldron(s, c.Pos, fullCauldron):
		behaviour.UseUp(c.Player, item.Bucket)
	case held == item.GlassBottle && level > 0 && setCauldron(s, c.Pos, level-1):
		behaviour.UseUp(c.Player, item.Potion)
	}
	return true
}

func setCauldron(s *behaviour.Set, pos geom.BlockPos, level int) bool {
	changed := s.World.SetBlockQuietly(pos, block.Cauldron.With(level))
	s.World.NotifyComparators(pos, block.Cauldron)
	return changed
}
