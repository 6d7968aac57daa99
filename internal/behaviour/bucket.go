package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func (b *Set) installBuckets() {
	b.items[item.Bucket] = Item{UseInAir: b.scoop}
	b.items[item.WaterBucket] = Item{UseInAir: func(p *entity.Player) { b.pour(p, block.FlowingWater) }}
	b.items[item.LavaBucket] = Item{UseInAir: func(p *entity.Player) { b.pour(p, block.FlowingLava) }}
}

var wholeCell = []geom.Box{{Max: geom.Vec{X: 1, Y: 1, Z: 1}}}

// outlineOrSource stops a ray at a source of liquid too.
func outlineOrSource(s block.State, w block.Source, pos geom.BlockPos) []geom.Box {
	if s.Variant().LiquidRay {
		return wholeCell
	}
	return s.Outline(w, pos)
}

// outlineIfSolid lets a ray through whatever a player can walk through.
func outlineIfSolid(s block.State, w block.Source, pos geom.BlockPos) []geom.Box {
	if len(s.Collision(w, pos)) == 0 {
		return nil
	}
	return s.Outline(w, pos)
}

func (b *Set) scoop(p *entity.Player) {
	hit, ok := b.aimedAt(p, outlineOrSource)
	state := b.world.Block(hit.Pos)
	if !ok || !state.Variant().LiquidRay || !b.mayBuild(p, hit.Pos.Side(hit.Face), hit.Face) {
		return
	}
	if !b.world.SetBlock(hit.Pos, air) || p.Mode == entity.Creative {
		return
	}
	held, filled := p.Inventory.Held(), item.One(item.WaterBucket)
	if state.IsLava() {
		filled = item.One(item.LavaBucket)
	}
	held.Take(1)
	if held.Empty() {
		*held = filled
	} else if !p.Inventory.Add(&filled) {
		p.Drop(filled)
	}
}

func (b *Set) pour(p *entity.Player, liquid block.ID) {
	hit, ok := b.aimedAt(p, outlineIfSolid)
	pos := hit.Pos.Side(hit.Face)
	there := b.world.Block(pos)
	if !ok || isSolid(there) || !b.world.Editable(pos) || !b.mayBuild(p, pos, hit.Face) {
		return
	}
	if !there.Kind().Liquid {
		b.Destroy(pos)
	}
	b.world.SetBlock(pos, liquid.With(source))
	if p.Mode != entity.Creative {
		*p.Inventory.Held() = item.One(item.Bucket)
	}
}
