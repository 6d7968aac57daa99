package fluid

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineWater(t *behaviour.Table) {
	water := liquid{flowing: block.FlowingWater, still: block.Water, delay: 5, thinning: 1}
	flowing, still := water.rows()
	t.Define(block.FlowingWater, flowing)
	t.Define(block.Water, still)
}
