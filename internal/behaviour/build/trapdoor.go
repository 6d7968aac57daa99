package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineTrapdoors(t *behaviour.Table) {
	t.Define(block.Trapdoor, behaviour.Block{Activate: swingTrapdoor})
	t.Define(block.IronTrapdoor, behaviour.Block{Activate: behaviour.TakeClick})
}

func swingTrapdoor(s *behaviour.Set, c behaviour.Click) bool {
	swing(s, c, c.Pos, c.State)
	return true
}
