package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineSand(t *behaviour.Table) {
	t.Define(block.Sand, behaviour.Falling(2))
	t.Define(block.Gravel, behaviour.Falling(2))
}
