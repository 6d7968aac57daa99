package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type furnace struct {
	*inventory.Furnace
	set *behaviour.Set
	pos geom.BlockPos
}

func defineFurnace(t *behaviour.Table) {
	revive := func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &furnace{inventory.LoadFurnace(saved), s, pos}
	}
	row := behaviour.FacingAway(behaviour.ContainerBlock(revive, openFurnace))
	t.Define(block.Furnace, row)
	t.Define(block.LitFurnace, row)
}

func openFurnace(s *behaviour.Set, c behaviour.Click) {
	f := behaviour.BlockEntityAt[*furnace](s, c.Pos)
	window := func(p *inventory.Player, user inventory.User) *inventory.Window {
		return f.Window(p, user, func(experience float32) { rewardSmelting(s, c.Player, experience) })
	}
	s.OpenContainer(c.Player, inventory.Screen{Type: "minecraft:furnace", Title: "container.furnace", Window: window}, c.Pos)
}

// rewardSmelting drops experience beside a player. A fraction is the chance of one more point.
func rewardSmelting(s *behaviour.Set, p *entity.Player, experience float32) {
	points := int(experience)
	if s.World.Rand.Float32() < experience-float32(points) {
		points++
	}
	s.Level.SpawnExperience(p.Pos.Add(geom.Vec{Y: 0.5, Z: 0.5}), points)
}

// Tick smelts, and shows when the fire is lit or goes out.
func (f *furnace) Tick() {
	wasBurning, newInput, before := f.Burning(), f.HasNewInput(), [3]item.Stack(f.Slots)
	f.Advance()
	if newInput || before != [3]item.Stack(f.Slots) {
		f.set.ContentsChanged(f.pos)
	}
	if f.Burning() == wasBurning {
		return
	}
	id := block.Furnace
	if f.Burning() {
		id = block.LitFurnace
	}
	f.set.World.SwapBlock(f.pos, id.With(f.set.World.Block(f.pos).Meta()))
}
