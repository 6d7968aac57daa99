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
	row.Halves = halvesOfChest
	t.Define(block.Chest, row)
	trap := behaviour.PoweringFloor(countViewers)
	row.Weak, row.Strong = trap.Weak, trap.Strong
	t.Define(block.TrappedChest, row)
}

func countViewers(s *behaviour.Set, pos geom.BlockPos, _ block.State) int {
	c, ok := s.World.BlockEntity(pos).(*chest)
	if !ok {
		return 0
	}
	return min(c.viewers, behaviour.FullPower)
}

// halvesOfChest gives the western or northern block first, and a single chest twice.
func halvesOfChest(s *behaviour.Set, pos geom.BlockPos) (first, second geom.BlockPos, opens bool) {
	id := s.World.Block(pos).ID()
	first, second = pos, pos
	for _, side := range geom.Horizontals {
		if !s.Beside(pos, side).Is(id) {
			continue
		}
		if side == geom.West || side == geom.North {
			first = pos.Side(side)
		} else {
			second = pos.Side(side)
		}
		break
	}
	return first, second, !lidBlocked(s, first) && !lidBlocked(s, second)
}

func openChest(s *behaviour.Set, c behaviour.Click) {
	first, second, opens := halvesOfChest(s, c.Pos)
	places := slices.Compact([]geom.BlockPos{first, second})
	if !opens {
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
	first, second, _ := halvesOfChest(c.set, c.pos)
	if first == c.pos {
		c.creak(sound, c.pos.Centre().Add(second.Centre()).Scale(0.5))
	}
}
