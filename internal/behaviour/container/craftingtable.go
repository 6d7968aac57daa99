package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/inventory"
)

func defineCraftingTable(t *behaviour.Table) {
	t.Define(block.CraftingTable, behaviour.Block{Activate: openCraftingTable})
}

func openCraftingTable(s *behaviour.Set, c behaviour.Click) bool {
	c.Player.Client.OpenWindow(inventory.Screen{
		Type: "minecraft:crafting_table", Title: "tile.workbench.name", Window: inventory.Workbench, Usable: s.StillThere(c),
	})
	return true
}
