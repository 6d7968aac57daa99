package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func definePumpkins(t *behaviour.Table) {
	t.Define(block.Pumpkin, behaviour.Block{Floats: true})
	t.Define(block.LitPumpkin, behaviour.Block{Floats: true})
}
