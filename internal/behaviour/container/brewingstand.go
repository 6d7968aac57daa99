package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type brewingStand struct {
	*inventory.BrewingStand
	set *behaviour.Set
	pos geom.BlockPos
}

func defineBrewingStand(t *behaviour.Table) {
	revive := func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &brewingStand{inventory.LoadBrewingStand(saved), s, pos}
	}
	t.Define(block.BrewingStand, behaviour.ContainerBlock(revive, openBrewingStand))
}

func openBrewingStand(s *behaviour.Set, c behaviour.Click) {
	window := behaviour.BlockEntityAt[*brewingStand](s, c.Pos).Window
	s.OpenContainer(c.Player, inventory.Screen{Type: "minecraft:brewing_stand", Title: "container.brewing", Window: window}, c.Pos)
}

// Tick brews, and shows which bottles are there.
func (stand *brewingStand) Tick() {
	before := [4]item.Stack(stand.Slots)
	stand.Advance()
	if before != [4]item.Stack(stand.Slots) {
		stand.set.ContentsChanged(stand.pos)
	}
	shown := block.BrewingStand.With(stand.Bottles())
	if stand.set.World.Block(stand.pos) != shown {
		stand.set.World.SetBlockQuietly(stand.pos, shown)
	}
}
