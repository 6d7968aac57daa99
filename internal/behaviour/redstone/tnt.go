package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineTNT(t *behaviour.Table) {
	t.Define(block.TNT, behaviour.Block{Activate: clickTNT, Shot: shootTNT, Blasted: blastTNT})
}

func shootTNT(s *behaviour.Set, pos geom.BlockPos, arrow, shooter *entity.Entity) {
	if arrow.Fire > 0 {
		lightTNT(s, pos, shooter)
	}
}

// blastTNT primes it silently, with a short fuse.
func blastTNT(s *behaviour.Set, pos geom.BlockPos, igniter *entity.Entity) {
	s.World.SetBlock(pos, behaviour.Air)
	object.SpawnTNT(s.Level, pos, behaviour.TNTFuse/8+s.Level.Rand.IntN(behaviour.TNTFuse/4), igniter)
}

func clickTNT(s *behaviour.Set, c behaviour.Click) bool {
	p := c.Player
	switch p.Inventory.Held().ID {
	case item.FlintAndSteel:
		lightTNT(s, c.Pos, &p.Entity)
		p.WearHeld(1)
	case item.FireCharge:
		lightTNT(s, c.Pos, &p.Entity)
		behaviour.UseUp(p, 0)
	default:
		return false
	}
	return true
}

func lightTNT(s *behaviour.Set, pos geom.BlockPos, igniter *entity.Entity) {
	if s.World.SetBlock(pos, 0) {
		s.StartFuse(pos, igniter)
	}
}
