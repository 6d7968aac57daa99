package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// Dispensers, droppers and hoppers keep items, and do not move them.
func defineStorage(t *behaviour.Table) {
	t.Define(block.Dispenser, behaviour.FacingAway(storage("dispenser", 9)))
	t.Define(block.Dropper, behaviour.FacingAway(storage("dropper", 9)))
	t.Define(block.Hopper, storage("hopper", 5))
}

func storage(name string, size int) behaviour.Block {
	revive := func(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		contents := inventory.LoadContainer(saved, size)
		return &contents
	}
	open := func(s *behaviour.Set, c behaviour.Click) {
		slots := behaviour.BlockEntityAt[behaviour.Container](s, c.Pos).Contents().Slots
		screen := inventory.Screen{Type: "minecraft:" + name, Title: "container." + name, Window: behaviour.StorageWindow(slots)}
		s.OpenContainer(c.Player, screen, c.Pos)
	}
	return behaviour.ContainerBlock(revive, open)
}
