package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
)

func defineComparator(t *behaviour.Table) {
	for _, id := range []block.ID{block.UnpoweredComparator, block.PoweredComparator} {
		t.Define(id, behaviour.Block{TicksAs: block.UnpoweredComparator, Activate: nextMode})
	}
}

func nextMode(s *behaviour.Set, c behaviour.Click) bool {
	const subtractBit = 4
	if c.Player.Mode == entity.Adventure {
		return false
	}
	click(s, c.Pos, c.State, subtractBit, 0.55)
	return true
}
