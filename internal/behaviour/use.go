package behaviour

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/physics"
)

// UseOnBlock answers a right click on a block: the block reacts, or else the
// held item is used on it.
func (b *Set) UseOnBlock(c Click) {
	p, held := c.Player, c.Player.Inventory.Held()
	if p.Mode == entity.Spectator {
		b.Spectate(c)
		return
	}
	activate := b.row(c.State).Activate
	if activate != nil && (!p.Sneaking || held.Empty()) && activate(c) || held.Empty() {
		return
	}
	use := b.items[held.ID].UseOnBlock
	if use == nil {
		use = b.placeHeld
	}
	before := *held
	use(c)
	refund(p, before)
}

// UseInAir uses the held item on no block. It reports whether the stack was
// affected, even if only until a creative player got it back.
func (b *Set) UseInAir(p *entity.Player) (affected bool) {
	if p.Mode == entity.Spectator {
		return false
	}
	before := *p.Inventory.Held()
	if use := b.items[before.ID].UseInAir; use != nil {
		use(p)
	}
	affected = !before.Equal(*p.Inventory.Held()) || before.Kind().UseDuration > 0
	refund(p, before)
	return affected
}

// refund undoes what a use cost a creative player.
func refund(p *entity.Player, before item.Stack) {
	switch held := p.Inventory.Held(); {
	case p.Mode != entity.Creative:
	case held.Empty():
		*held = before
	case held.ID == before.ID:
		held.Count, held.Damage = before.Count, before.Damage
	}
}

// mayBuild reports whether a player may change a cell, reached through a face of
// the block behind it.
func (b *Set) mayBuild(p *entity.Player, pos geom.BlockPos, face geom.Face) bool {
	return permitted(p, "CanPlaceOn", b.world.Block(pos.Side(face.Opposite())))
}

// permitted holds an adventure player to the blocks in a list on the held item.
func permitted(p *entity.Player, list string, state block.State) bool {
	if p.Mode != entity.Adventure {
		return p.Mode != entity.Spectator
	}
	return slices.ContainsFunc(nbt.Items[nbt.String](p.Inventory.Held().Tag.Tree(), list), func(name nbt.String) bool {
		id, known := block.Named(string(name))
		return known && state.Is(id)
	})
}

// aimedAt finds the block that a player looks at, if it is near and not off limits.
func (b *Set) aimedAt(p *entity.Player, shape physics.Shape) (physics.BlockHit, bool) {
	const reach = 5
	yaw, pitch := geom.RadiansScaled(-p.Yaw)-math.Pi, geom.RadiansScaled(-p.Pitch)
	level := -geom.Cos(pitch)
	sight := geom.Vec{X: float64(geom.Sin(yaw) * level), Y: float64(geom.Sin(pitch)), Z: float64(geom.Cos(yaw) * level)}
	hit, ok := b.level.Space.Ray(p.Eyes(), p.Eyes().Add(sight.Scale(reach)), shape)
	return hit, ok && !b.host.OffLimits(p, hit.Pos)
}
