// Package plant defines what grows, its soil, and the items that tend it.
package plant

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineCocoa(t)
	defineCrops(t)
	defineDoublePlant(t)
	defineDye(t)
	defineFarmland(t)
	defineFlowersAndTallGrass(t)
	defineGrass(t)
	defineLilyPad(t)
	defineLogsAndLeaves(t)
	defineMushrooms(t)
	defineNetherWart(t)
	defineReedsAndCactus(t)
	defineSapling(t)
	defineStems(t)
	defineVine(t)
}
