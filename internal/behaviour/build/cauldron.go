package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

// A cauldron takes a click, as clients expect, and keeps its level.
func defineCauldron(t *behaviour.Table) {
	t.Define(block.Cauldron, behaviour.Block{Activate: behaviour.TakeClick})
}
