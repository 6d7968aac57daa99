package container

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

// chest is a chest or a trapped chest. Each half of a double chest is one.
type chest struct {
	inventory.Container
	lid
}

func defineChests(t *behaviour.Table) {
	revive := func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &chest{inventory.LoadContainer(saved, inventory.ChestSize), newLid(s, pos)}
	}
	row := behaviour.ContainerBlock(revive, openChest)
	row.Fits, row.Put, row.Added, row.Event = chestFits, putChest, alignChests, showLid
	t.Define(block.Chest, row)
	t.Define(block.TrappedChest, row)
}

// chestHalves lists the one or two blocks of a chest, the western or northern first.
func chestHalves(s *behaviour.Set, pos geom.BlockPos) []geom.BlockPos {
	id := s.World.Block(pos).ID()
	for _, face := range geom.Horizontals {
		other := pos.Side(face)
		switch {
		case !s.World.Block(other).Is(id):
		case face == geom.West || face == geom.North:
			return []geom.BlockPos{other, pos}
		default:
			return []geom.BlockPos{pos, other}
		}
	}
	return []geom.BlockPos{pos}
}

func openChest(s *behaviour.Set, c behaviour.Click) {
	places := chestHalves(s, c.Pos)
	if slices.ContainsFunc(places, func(pos geom.BlockPos) bool { return lidBlocked(s, pos) }) {
		return
	}
	halves, slots := make([]*chest, len(places)), make([][]item.Stack, len(places))
	for i, pos := range places {
		halves[i] = behaviour.BlockEntityAt[*chest](s, pos)
		slots[i] = halves[i].Slots
	}
	screen := inventory.Screen{Type: "minecraft:chest", Title: "container.chest", Window: behaviour.StorageWindow(slots...)}
	if len(halves) > 1 {
		screen.Title = "container.chestDouble"
	}
	screen.Viewers = func(change int) {
		for _, half := range halves {
			half.changeViewers(change)
			s.World.NotifyNeighbours(half.pos, half.block)
			s.World.NotifyNeighbours(half.pos.Side(geom.Down), half.block)
		}
	}
	s.OpenContainer(c.Player, screen, places...)
	switch {
	case c.Player.Mode == entity.Spectator:
	case c.State.Is(block.TrappedChest):
		c.Player.Count(stat.TrappedChestTriggered, 1)
	default:
		c.Player.Count(stat.ChestOpened, 1)
	}
}

// Tick swings the lid. A double chest sounds once, from its middle.
func (c *chest) Tick() {
	sound := c.swing()
	if sound == "" {
		return
	}
	halves := chestHalves(c.set, c.pos)
	if halves[0] == c.pos {
		c.creak(sound, c.pos.Centre().Add(halves[len(halves)-1].Centre()).Scale(0.5))
	}
}
