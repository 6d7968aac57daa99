package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineTNT(t *behaviour.Table) {
	t.Define(block.TNT, behaviour.Block{Activate: clickTNT, Shot: shootTNT, Blasted: blastTNT})
}

func shootTNT(s *behaviour.Set, pos geom.BlockPos, a *entity.Arrow) {
	if a.Fire > 0 {
		lightTNT(s, pos, a.Shooter)
	}
}

// blastTNT primes it silently, with a short fuse.
func blastTNT(s *behaviour.Set, pos geom.BlockPos, igniter *entity.Player) {
	s.World.SetBlock(pos, behaviour.Air)
	s.Level.SpawnTNT(pos, behaviour.TNTFuse/8+s.Level.Rand.IntN(behaviour.TNTFuse/4), igniter)
}

func clickTNT(s *behaviour.Set, c behaviour.Click) bool {
	p := c.Player
	switch p.Inventory.Held().ID {
	case item.FlintAndSteel:
		lightTNT(s, c.Pos, p)
		p.WearHeld(1)
	case item.FireCharge:
		lightTNT(s, c.Pos, p)
		behaviour.UseUp(p, 0)
	default:
		return false
	}
	return true
}

func lightTNT(s *behaviour.Set, pos geom.BlockPos, igniter *entity.Player) {
	if s.World.SetBlock(pos, 0) {
		s.StartFuse(pos, igniter)
	}
}
