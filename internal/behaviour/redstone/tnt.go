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
	if arrow.Fire > 0 && (shooter == nil || shooter.Player == nil || shooter.Removed || s.AllowBreak(shooter.Player, pos)) {
		s.LightTNT(pos, shooter)
	}
}

// blastTNT primes it silently, with a short fuse.
func blastTNT(s *behaviour.Set, pos geom.BlockPos, igniter *entity.Entity) {
	s.World.SetBlock(pos, behaviour.Air)
	object.SpawnTNT(s.Level, pos, behaviour.TNTFuse/8+s.Level.Rand.IntN(behaviour.TNTFuse/4), igniter)
}

func clickTNT(s *behaviour.Set, c behaviour.Click) bool {
	p, lighter := c.Player, c.Player.Inventory.Held().ID
	if lighter != item.FlintAndSteel && lighter != item.FireCharge {
		return false
	}
	if !s.AllowBreak(p, c.Pos) {
		return true
	}
	s.LightTNT(c.Pos, &p.Entity)
	if lighter == item.FlintAndSteel {
		p.WearHeld(1)
	} else {
		behaviour.UseUp(p, 0)
	}
	return true
}
