package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/inventory"
)

const (
	anvilWearChance = 0.12
	anvilWearStep   = 4 // of metadata, above the facing
	anvilWornOut    = 3 * anvilWearStep

	effectAnvilBreaks = 1020
	effectAnvilUsed   = 1021
)

func defineAnvil(t *behaviour.Table) {
	row := behaviour.Falling(2)
	row.Activate = openAnvil
	t.Define(block.Anvil, row)
}

func openAnvil(s *behaviour.Set, c behaviour.Click) bool {
	window := func(p *inventory.Player, user inventory.User) *inventory.Window {
		return inventory.Anvil(p, user, func() { wearAnvil(s, c) })
	}
	c.Player.Client.OpenWindow(inventory.Screen{Type: "minecraft:anvil", Title: "tile.anvil.name", Window: window, Usable: s.StillThere(c)})
	return true
}

// wearAnvil follows each job. An anvil breaks the third time that it is damaged.
func wearAnvil(s *behaviour.Set, c behaviour.Click) {
	effect := effectAnvilUsed
	if c.Player.Mode != entity.Creative && s.Level.Rand.Float32() < anvilWearChance {
		meta := s.World.Block(c.Pos).Meta() + anvilWearStep
		if meta < anvilWornOut {
			s.World.SetBlockQuietly(c.Pos, block.Anvil.With(meta))
		} else {
			s.World.SetBlock(c.Pos, block.Air.With(0))
			effect = effectAnvilBreaks
		}
	}
	s.Level.WorldEffect(effect, c.Pos, 0, nil)
}
