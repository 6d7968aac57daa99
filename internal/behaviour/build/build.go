// Package build defines the blocks that players build and furnish with.
package build

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineBanners(t)
	defineBed(t)
	defineCake(t)
	defineCarpet(t)
	defineCauldron(t)
	defineDoors(t)
	defineDragonEgg(t)
	defineEndPortalFrame(t)
	defineFlowerPot(t)
	defineGates(t)
	defineLadder(t)
	definePortals(t)
	definePumpkins(t)
	defineSand(t)
	defineSigns(t)
	defineSkull(t)
	defineSpawner(t)
	defineTorch(t)
	defineTrapdoors(t)
}
