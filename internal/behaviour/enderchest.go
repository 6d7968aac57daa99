package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const enderLidPeriod = 20 // ticks

// enderChest is only a lid: the contents are each player's own.
type enderChest struct {
	world.Stored
	lid
	age int
}

func (b *Set) installEnderChest() {
	row := &b.blocks[block.EnderChest]
	row.Revive = func(pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &enderChest{Stored: world.Stored(saved), lid: b.newLid(pos)}
	}
	row.Activate = func(c Click) bool {
		if !b.lidBlocked(c.Pos) {
			b.host.OpenWindow(c.Player, Screen{
				Type: "minecraft:container", Title: "container.enderchest", Slots: inventory.ChestSize,
				Window:  storageWindow(c.Player.Inventory.Ender[:]),
				Usable:  b.stillThere(c),
				Viewers: blockEntityAt[*enderChest](b, c.Pos).changeViewers,
			})
		}
		return true
	}
}

// Tick swings the lid. Vanilla repeats its state every second, even while it is shut.
func (e *enderChest) Tick() {
	e.age++
	if e.age%enderLidPeriod == 0 {
		e.show()
	}
	if sound := e.swing(); sound != "" {
		e.creak(sound, e.pos.Centre())
	}
}
