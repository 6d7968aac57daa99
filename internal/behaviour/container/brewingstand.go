package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type brewingStand struct {
	*inventory.BrewingStand
	world *world.World
	pos   geom.BlockPos
}

func defineBrewingStand(t *behaviour.Table) {
	revive := func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &brewingStand{inventory.LoadBrewingStand(saved), s.World, pos}
	}
	t.Define(block.BrewingStand, behaviour.ContainerBlock(revive, openBrewingStand))
}

func openBrewingStand(s *behaviour.Set, c behaviour.Click) {
	window := behaviour.BlockEntityAt[*brewingStand](s, c.Pos).Window
	s.OpenContainer(c.Player, inventory.Screen{Type: "minecraft:brewing_stand", Title: "container.brewing", Window: window}, c.Pos)
}

// Tick brews, and shows which bottles are there.
func (stand *brewingStand) Tick() {
	stand.Advance()
	shown := block.BrewingStand.With(stand.Bottles())
	if stand.world.Block(stand.pos) != shown {
		stand.world.SetBlockQuietly(stand.pos, shown)
	}
}
