package fluid

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineBuckets(t *behaviour.Table) {
	t.DefineItem(item.Bucket, behaviour.Item{UseInAir: scoop})
	t.DefineItem(item.WaterBucket, behaviour.Item{UseInAir: func(s *behaviour.Set, p *entity.Player) { pour(s, p, block.FlowingWater) }})
	t.DefineItem(item.LavaBucket, behaviour.Item{UseInAir: func(s *behaviour.Set, p *entity.Player) { pour(s, p, block.FlowingLava) }})
}

// outlineIfSolid lets a ray through whatever a player can walk through.
func outlineIfSolid(state block.State, w block.Source, pos geom.BlockPos) []geom.Box {
	if len(state.Collision(w, pos)) == 0 {
		return nil
	}
	return state.Outline(w, pos)
}

func scoop(s *behaviour.Set, p *entity.Player) {
	hit, ok := s.AimedAt(p, behaviour.OutlineOrSource)
	state := s.World.Block(hit.Pos)
	if !ok || !state.Variant().LiquidRay || !s.MayBuild(p, hit.Pos.Side(hit.Face), hit.Face) {
		return
	}
	if !s.World.SetBlock(hit.Pos, behaviour.Air) {
		return
	}
	p.CountUse(item.Bucket)
	if p.Mode == entity.Creative {
		return
	}
	filled := item.WaterBucket
	if state.IsLava() {
		filled = item.LavaBucket
	}
	behaviour.Exchange(p, filled)
}

func pour(s *behaviour.Set, p *entity.Player, liquid block.ID) {
	hit, ok := s.AimedAt(p, outlineIfSolid)
	pos := hit.Pos.Side(hit.Face)
	there := s.World.Block(pos)
	if !ok || there.IsSolid() || !s.World.Editable(pos) || !s.MayBuild(p, pos, hit.Face) {
		return
	}
	if !there.Kind().Liquid {
		s.Destroy(pos)
	}
	s.World.SetBlock(pos, liquid.With(source))
	if p.Mode != entity.Creative {
		p.CountUse(p.Held().ID)
		*p.Inventory.Held() = item.One(item.Bucket)
	}
}
