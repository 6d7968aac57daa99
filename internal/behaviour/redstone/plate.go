package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
)

var (
	plateReach = geom.Box{Min: geom.Vec{X: 0.125, Z: 0.125}, Max: geom.Vec{X: 0.875, Y: 0.25, Z: 0.875}}
	batKind    = entity.KindNamed("Bat")
)

// plate is a kind of pressure plate. Its metadata is 1 while on, or the level of a weighted one.
type plate struct {
	period     int // ticks between its measurements while it is on
	fullLoad   int // entities
	weighted   bool
	onlyLiving bool
}

func definePlates(t *behaviour.Table) {
	t.Define(block.StonePressurePlate, plate{period: 20, fullLoad: 1, onlyLiving: true}.row())
	t.Define(block.WoodenPressurePlate, plate{period: 20, fullLoad: 1}.row())
	t.Define(block.LightWeightedPressurePlate, plate{period: 10, fullLoad: 15, weighted: true}.row())
	t.Define(block.HeavyWeightedPressurePlate, plate{period: 10, fullLoad: 150, weighted: true}.row())
}

func (p plate) row() behaviour.Block {
	whileOn := func(hook behaviour.Hook) behaviour.Hook {
		return func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
			if p.level(state) > 0 {
				hook(s, pos, state)
			}
		}
	}
	row := behaviour.PoweringFloor(func(_ *behaviour.Set, _ geom.BlockPos, state block.State) int { return p.level(state) })
	row.ScheduledTick, row.Removed = whileOn(p.measure), whileOn(notifyBase)
	row.Touched = func(s *behaviour.Set, pos geom.BlockPos, state block.State, _ *entity.Entity) {
		if p.level(state) == 0 {
			p.measure(s, pos, state)
		}
	}
	return row
}

func (p plate) level(state block.State) int {
	if p.weighted {
		return state.Meta()
	}
	return fullIf(state.Meta() == 1)
}

func (p plate) measure(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	meta := p.load(s, plateReach.Offset(pos.Corner()))
	if p.weighted {
		meta = geom.Ceil(float64(float32(meta) / float32(p.fullLoad) * behaviour.FullPower))
	}
	wasOn, on := p.level(state) > 0, meta > 0
	if p.level(state.WithMeta(meta)) != p.level(state) {
		s.World.SetBlockQuietly(pos, state.WithMeta(meta))
		notifyBase(s, pos, state)
	}
	if on != wasOn {
		click(s, nearFloor(pos), on, switchOnPitch)
	}
	if on {
		s.World.Schedule(pos, state.ID(), p.period, 0)
	}
}

// load counts the entities that it feels in a region, up to its full load.
func (p plate) load(s *behaviour.Set, region geom.Box) (count int) {
	for e := range s.Level.Within(region) {
		if e.Kind == mob.BatKind && !p.weighted {
			continue
		}
		if p.weighted || e.Kind != batKind && (e.Living != nil || !p.onlyLiving) {
			count++
		}
		if count == p.fullLoad {
			break
		}
	}
	return count
}
