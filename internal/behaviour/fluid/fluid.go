// Package fluid defines what flows, spreads or melts: water, lava, fire and ice.
package fluid

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineBuckets(t)
	defineFire(t)
	defineIceAndSnow(t)
	defineLava(t)
	defineSponge(t)
	defineWater(t)
}
