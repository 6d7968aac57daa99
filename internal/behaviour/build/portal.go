package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/portal"
)

func definePortals(t *behaviour.Table) {
	t.Define(block.Portal, behaviour.Block{
		NeighbourChanged: behaviour.OnAnyUpdate(checkPortal),
		RandomTick:       letOutPigman,
		Touched:          func(_ *behaviour.Set, pos geom.BlockPos, _ block.State, e *entity.Entity) { e.TouchNetherPortal(pos) },
	})
	t.Define(block.EndPortal, behaviour.Block{
		Touched: func(_ *behaviour.Set, _ geom.BlockPos, _ block.State, e *entity.Entity) { e.TouchEndPortal() },
	})
}

func checkPortal(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if portal.Broken(s.World, pos, state) {
		s.World.SetBlock(pos, behaviour.Air)
	}
}

func letOutPigman(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	const odds = 2000 // against the number of the difficulty
	w := s.World
	if s.Level.Portals == nil || w.Dimension != world.Overworld || !w.Rules.On(world.DoMobSpawning) || w.Rand.IntN(odds) >= int(w.Difficulty) {
		return
	}
	for pos.Y > 0 && !w.Block(pos).Variant().SolidTop {
		pos = pos.Side(geom.Down)
	}
	if pos.Y == 0 || s.Beside(pos, geom.Up).Kind().NormalCube {
		return
	}
	pigman := mob.Spawn(s.Level, mob.PigmanKind, pos.Corner().Add(geom.Vec{X: 0.5, Y: 1.1, Z: 0.5}))
	if pigman != nil {
		pigman.Base().FillPortalCooldown()
	}
}
