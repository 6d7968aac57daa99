package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/object"
	"mc47/internal/item"
)

func defineFlint(t *behaviour.Table) {
	t.DefineItem(item.FlintAndSteel, behaviour.Item{UseOnBlock: strikeFlint, Dispense: dispenseFlint})
	t.DefineItem(item.FireCharge, behaviour.Item{UseOnBlock: useFireCharge, Dispense: shootFireCharge})
}

func strikeFlint(s *behaviour.Set, c behaviour.Click) bool {
	used := kindle(s, c, "fire.ignite", s.Jitter(0.8, 0.4))
	if used {
		c.Player.WearHeld(1)
	}
	return used
}

func useFireCharge(s *behaviour.Set, c behaviour.Click) bool {
	used := kindle(s, c, "item.fireCharge.use", 1+s.Level.Spread(0.2))
	if used {
		c.Player.Inventory.Held().Take(1)
	}
	return used
}

// kindle reports whether the player may light a fire, even where none can burn.
func kindle(s *behaviour.Set, c behaviour.Click, sound string, pitch float32) bool {
	pos := c.Pos.Side(c.Face)
	if !s.MayBuild(c.Player, pos, c.Face) || !s.AllowPlace(c.Player, pos, block.Fire.With(0)) {
		return false
	}
	if s.IsAir(pos) {
		s.PlaySound(pos, sound, 1, pitch)
		s.World.SetBlock(pos, block.Fire.With(0))
	}
	return true
}

func dispenseFlint(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	ahead := s.World.Block(d.Front())
	if ahead == behaviour.Air {
		d.Stack.Wear(1, s.World.Rand)
		s.World.SetBlock(d.Front(), block.Fire.With(0))
	} else if ahead.Is(block.TNT) {
		s.LightTNT(d.Front(), nil)
	}
	return s.DispenseOutcome(item.FlintAndSteel, ahead == behaviour.Air || ahead.Is(block.TNT))
}

func shootFireCharge(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	const clearance, scatter = float64(float32(0.3)), 0.05
	d.Stack.Take(1)
	object.SpawnSmallFireball(s.Level, d.Mouth().Add(d.Way().Scale(clearance)), d.Way().Add(s.Level.Gaussian(scatter)))
	return behaviour.FireballShot
}
