package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type furnace struct {
	*inventory.Furnace
	world *world.World
	pos   geom.BlockPos
}

func (b *Set) installFurnace() {
	revive := func(pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &furnace{inventory.LoadFurnace(saved), b.world, pos}
	}
	b.installContainer(block.Furnace, revive, b.openFurnace)
	b.installContainer(block.LitFurnace, revive, b.openFurnace)
}

func (b *Set) openFurnace(c Click) {
	f := blockEntityAt[*furnace](b, c.Pos)
	window := func(p *inventory.Player, user inventory.User) *inventory.Window {
		return f.Window(p, user, func(experience float32) { b.rewardSmelting(c.Player, experience) })
	}
	b.openContainer(c.Player, Screen{Type: "minecraft:furnace", Title: "container.furnace", Window: window}, c.Pos)
}

// rewardSmelting drops experience beside a player. A fraction is the chance of one more point.
func (b *Set) rewardSmelting(p *entity.Player, experience float32) {
	points := int(experience)
	if b.world.Rand.Float32() < experience-float32(points) {
		points++
	}
	b.level.SpawnExperience(p.Pos.Add(geom.Vec{Y: 0.5, Z: 0.5}), points)
}

// Tick smelts, and shows when the fire is lit or goes out.
func (f *furnace) Tick() {
	wasBurning := f.Burning()
	f.Advance()
	if f.Burning() == wasBurning {
		return
	}
	id := block.Furnace
	if f.Burning() {
		id = block.LitFurnace
	}
	f.world.SwapBlock(f.pos, id.With(f.world.Block(f.pos).Meta()))
}
