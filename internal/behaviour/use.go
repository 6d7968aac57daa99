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
func (s *Set) UseOnBlock(c Click) {
	p, held := c.Player, c.Player.Inventory.Held()
	if p.Mode == entity.Spectator {
		s.Spectate(c)
		return
	}
	activate := s.Row(c.State).Activate
	if activate != nil && (!p.Sneaking || held.Empty()) && activate(s, c) {
		p.Count(activations[c.State.ID()], 1)
		return
	}
	if held.Empty() {
		return
	}
	use := s.ItemRow(held.ID).UseOnBlock
	if use == nil {
		use = (*Set).PlaceHeld
	}
	before := *held
	if use(s, c) {
		p.CountUse(before.ID)
	}
	refund(p, before)
}

// UseInAir uses the held item on no block. It reports whether the stack was
// affected, even if only until a creative player got it back.
func (s *Set) UseInAir(p *entity.Player) (affected bool) {
	if p.Mode == entity.Spectator {
		return false
	}
	before := *p.Inventory.Held()
	use := s.ItemRow(before.ID).UseInAir
	if use != nil {
		use(s, p)
	}
	after := *p.Inventory.Held()
	after.Tag = before.Tag // vanilla overlooks a change of the tag alone, such as a book's first reading
	affected = !before.Equal(after) || before.Kind().UseDuration > 0
	refund(p, before)
	return affected
}

// refund undoes what a use cost a creative player.
func refund(p *entity.Player, before item.Stack) {
	held := p.Inventory.Held()
	switch {
	case p.Mode != entity.Creative:
	case held.Empty():
		*held = before
	case held.ID == before.ID:
		held.Count, held.Damage = before.Count, before.Damage
	}
}

// MayBuild reports whether a player may change a cell, reached through a face of
// the block behind it.
func (s *Set) MayBuild(p *entity.Player, pos geom.BlockPos, face geom.Face) bool {
	return permitted(p, "CanPlaceOn", s.World.Block(pos.Side(face.Opposite())))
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

// AimedAt finds the block that a player looks at, if it is near and not off limits.
func (s *Set) AimedAt(p *entity.Player, shape physics.Shape) (physics.BlockHit, bool) {
	const reach = 5
	yaw, pitch := geom.RadiansScaled(-p.Yaw)-math.Pi, geom.RadiansScaled(-p.Pitch)
	level := -geom.Cos(pitch)
	sight := geom.Vec{X: float64(geom.Sin(yaw) * level), Y: float64(geom.Sin(pitch)), Z: float64(geom.Cos(yaw) * level)}
	hit, ok := s.Level.Space.Ray(p.Eyes(), p.Eyes().Add(sight.Scale(reach)), shape)
	return hit, ok && !p.Client.OffLimits(hit.Pos)
}

// TakeClick is Activate for a block that swallows a click.
func TakeClick(*Set, Click) bool { return true }

// OutlineOrSource stops a ray at a source of liquid too.
func OutlineOrSource(state block.State, w block.Source, pos geom.BlockPos) []geom.Box {
	if state.Variant().LiquidRay {
		return wholeCell
	}
	return state.Outline(w, pos)
}

var wholeCell = []geom.Box{{Max: geom.Vec{X: 1, Y: 1, Z: 1}}}

// OutlineIfSolid lets a ray through whatever a player can walk through.
func OutlineIfSolid(state block.State, w block.Source, pos geom.BlockPos) []geom.Box {
	if len(state.Collision(w, pos)) == 0 {
		return nil
	}
	return state.Outline(w, pos)
}
