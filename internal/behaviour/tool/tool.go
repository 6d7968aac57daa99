// Package tool defines the items that are used by hand.
package tool

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineAnimalGear(t)
	defineArmour(t)
	defineBoat(t)
	defineBook(t)
	defineBow(t)
	defineDecorations(t)
	defineDrinks(t)
	defineFlint(t)
	defineFood(t)
	defineRocket(t)
	defineMap(t)
	defineMinecarts(t)
	defineRod(t)
	defineSpawnEgg(t)
	defineSwords(t)
	defineThrowables(t)
}
