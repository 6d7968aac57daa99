package fluid

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineBuckets(t *behaviour.Table) {
	t.DefineItem(item.Bucket, behaviour.Item{UseInAir: scoop, Dispense: scoopByDispenser})
	t.DefineItem(item.WaterBucket, fullBucket(block.FlowingWater))
	t.DefineItem(item.LavaBucket, fullBucket(block.FlowingLava))
}

func fullBucket(liquid block.ID) behaviour.Item {
	return behaviour.Item{
		UseInAir: func(s *behaviour.Set, p *entity.Player) { pour(s, p, liquid) },
		Dispense: func(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
			if !holdsLiquid(s, d.Front()) {
				return s.EjectInstead(d)
			}
			*d.Stack = item.One(item.Bucket)
			putSource(s, d.Front(), liquid)
			return behaviour.Dispensed
		},
	}
}

func holdsLiquid(s *behaviour.Set, pos geom.BlockPos) bool {
	return !s.World.Block(pos).IsSolid() && s.World.Editable(pos)
}

func putSource(s *behaviour.Set, pos geom.BlockPos, liquid block.ID) {
	if liquid == block.FlowingWater && s.World.Dimension.Evaporates {
		s.PlaySound(pos, "random.fizz", 0.5, 2.6+s.Level.Spread(0.8))
		return
	}
	if !s.World.Block(pos).Kind().Liquid {
		s.Destroy(pos)
	}
	s.World.SetBlock(pos, liquid.With(source))
}

func bucketOf(liquid block.State) item.ID {
	if liquid.IsLava() {
		return item.LavaBucket
	}
	return item.WaterBucket
}

func scoopByDispenser(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	liquid := s.World.Block(d.Front())
	if !liquid.Variant().LiquidRay {
		return s.Eject(d)
	}
	filled := item.One(bucketOf(liquid))
	d.Stack.Take(1)
	free := slices.IndexFunc(d.Slots, item.Stack.Empty)
	switch {
	case d.Stack.Empty():
		*d.Stack = filled
	case free >= 0:
		d.Slots[free] = filled
	default:
		d.Stack = &filled
		s.EjectInstead(d)
	}
	s.World.SetBlock(d.Front(), behaviour.Air)
	return behaviour.Dispensed
}

func scoop(s *behaviour.Set, p *entity.Player) {
	hit, ok := s.AimedAt(p, behaviour.OutlineOrSource)
	state := s.World.Block(hit.Pos)
	if !ok || !state.Variant().LiquidRay || !s.MayBuild(p, hit.Pos.Side(hit.Face), hit.Face) {
		return
	}
	held := *p.Held()
	if !s.AllowBreak(p, hit.Pos) || !held.Equal(*p.Held()) {
		p.Client.ResendInventory() // the client may have put a full bucket in any slot
		return
	}
	if !s.World.SetBlock(hit.Pos, behaviour.Air) {
		return
	}
	p.CountUse(item.Bucket)
	if p.Mode == entity.Creative {
		return
	}
	behaviour.Exchange(p, bucketOf(state))
}

func pour(s *behaviour.Set, p *entity.Player, liquid block.ID) {
	hit, ok := s.AimedAt(p, behaviour.OutlineIfSolid)
	pos := hit.Pos.Side(hit.Face)
	if !ok || !holdsLiquid(s, pos) || !s.MayBuild(p, pos, hit.Face) || !s.AllowPlace(p, pos, liquid.With(source)) {
		return
	}
	putSource(s, pos, liquid)
	if p.Mode != entity.Creative {
		p.CountUse(p.Held().ID)
		*p.Inventory.Held() = item.One(item.Bucket)
	}
}
