// Package container defines the blocks that open a window.
package container

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineAnvil(t)
	defineBeacon(t)
	defineBrewingStand(t)
	defineChests(t)
	defineCraftingTable(t)
	defineEnchantingTable(t)
	defineEnderChest(t)
	defineFurnace(t)
}
