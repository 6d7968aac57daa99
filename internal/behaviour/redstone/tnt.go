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
	t.Define(block.TNT, behaviour.Block{
		Added: feelTNTPower, NeighbourChanged: behaviour.OnAnyUpdate(feelTNTPower),
		Activate: clickTNT, Shot: shootTNT, Blasted: blastTNT,
	})
	t.DefineItem(item.ID(block.TNT), behaviour.Item{Dispense: dispenseTNT})
}

func feelTNTPower(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	if s.Powered(pos) {
		s.LightTNT(pos, nil)
	}
}

func dispenseTNT(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	d.Stack.Take(1)
	s.StartFuse(d.Front(), nil)
	return behaviour.Dispensed
}

func shootTNT(s *behaviour.Set, pos geom.BlockPos, arrow, shooter *entity.Entity) {
	if arrow.Fire > 0 {
		s.LightTNT(pos, shooter)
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
		s.LightTNT(c.Pos, &p.Entity)
		p.WearHeld(1)
	case item.FireCharge:
		s.LightTNT(c.Pos, &p.Entity)
		behaviour.UseUp(p, 0)
	default:
		return false
	}
	return true
}
