package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
)

func defineEnchantingTable(t *behaviour.Table) {
	t.Define(block.EnchantingTable, behaviour.Block{Placed: (*behaviour.Set).NameBlockEntity, Activate: openEnchantingTable})
}

func openEnchantingTable(s *behaviour.Set, c behaviour.Click) bool {
	around := inventory.Surroundings{
		Bookshelves: func() int { return countBookshelves(s, c.Pos) },
		NewSeed:     func() int32 { return int32(s.Level.Rand.Uint32()) },
	}
	name, _ := nbt.Get[nbt.String](s.DataAt(c.Pos), "CustomName")
	screen := inventory.Screen{Type: "minecraft:enchanting_table", Title: "container.enchant", Name: string(name), Usable: s.StillThere(c)}
	screen.Window = func(p *inventory.Player, user inventory.User) *inventory.Window {
		return inventory.EnchantingTable(p, user, around)
	}
	c.Player.Client.OpenWindow(screen)
	return true
}

// countBookshelves counts those two blocks from a table, level with it or one
// higher. The cell next to the table on their way must be air at both heights.
func countBookshelves(s *behaviour.Set, table geom.BlockPos) (n int) {
	sign := func(v int) int { return min(max(v, -1), 1) }
	for shelf := range geom.Cells(table.Add(-2, 0, -2), table.Add(2, 1, 2)) {
		gap := table.Add(sign(shelf.X-table.X), 0, sign(shelf.Z-table.Z))
		if s.World.Block(shelf).Is(block.Bookshelf) && s.World.Block(gap).Is(block.Air) && s.World.Block(gap.Side(geom.Up)).Is(block.Air) {
			n++
		}
	}
	return n
}
