package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
)

func defineRepeater(t *behaviour.Table) {
	for _, id := range []block.ID{block.UnpoweredRepeater, block.PoweredRepeater} {
		t.Define(id, behaviour.Block{TicksAs: block.UnpoweredRepeater, Activate: nextDelay})
	}
}

func nextDelay(s *behaviour.Set, c behaviour.Click) bool {
	const delayStep = 4
	return c.Player.Mode != entity.Adventure && s.World.SetBlock(c.Pos, c.State.WithMeta(c.State.Meta()+delayStep))
}
