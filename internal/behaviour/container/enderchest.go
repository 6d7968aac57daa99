package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

const enderLidPeriod = 20 // ticks

// enderChest is only a lid: the contents are each player's own.
type enderChest struct {
	world.Stored
	lid
	age int
}

func defineEnderChest(t *behaviour.Table) {
	revive := func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &enderChest{Stored: world.Stored(saved), lid: newLid(s, pos)}
	}
	t.Define(block.EnderChest, behaviour.Block{Revive: revive, Activate: openEnderChest, Event: showLid})
}

func openEnderChest(s *behaviour.Set, c behaviour.Click) bool {
	if !lidBlocked(s, c.Pos) {
		c.Player.Client.OpenWindow(inventory.Screen{
			Type: "minecraft:container", Title: "container.enderchest", Slots: inventory.ChestSize,
			Window:  behaviour.StorageWindow(c.Player.Inventory.Ender[:]),
			Usable:  s.StillThere(c),
			Viewers: behaviour.BlockEntityAt[*enderChest](s, c.Pos).changeViewers,
		})
		c.Player.Count(stat.EnderChestOpened, 1)
	}
	return true
}

// Tick swings the lid. Vanilla repeats its state every second, even while it is shut.
func (e *enderChest) Tick() {
	e.age++
	if e.age%enderLidPeriod == 0 {
		e.show()
	}
	sound := e.swing()
	if sound != "" {
		e.creak(sound, e.pos.Centre())
	}
}
