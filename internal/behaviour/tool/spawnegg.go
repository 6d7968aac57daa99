package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineSpawnEgg(t *behaviour.Table) {
	t.DefineItem(item.SpawnEgg, behaviour.Item{UseOnBlock: hatchOnBlock, UseInAir: hatchInLiquid, Dispense: dispenseSpawnEgg})
}

func hatchOnBlock(s *behaviour.Set, c behaviour.Click) bool {
	egg, cell := c.Player.Held(), c.Pos.Side(c.Face)
	if !s.MayBuild(c.Player, cell, c.Face) || !s.AllowPlace(c.Player, cell, behaviour.Air) {
		return false
	}
	spawner, isSpawner := s.World.BlockEntity(c.Pos).(interface{ SetKind(*entity.Kind) })
	kind := mob.KindOfEgg(*egg)
	if isSpawner && kind != nil {
		spawner.SetKind(kind)
		s.World.Resend(c.Pos)
		egg.Take(1)
		return true
	}
	at := cell.Corner().Add(geom.Vec{X: 0.5, Z: 0.5})
	if c.Face == geom.Up && c.State.Kind().Shape == "fence" {
		at.Y += 0.5
	}
	if mob.Hatch(s.Level, *egg, at) {
		egg.Take(1)
	}
	return true
}

func hatchInLiquid(s *behaviour.Set, p *entity.Player) {
	hit, found := s.AimedAt(p, behaviour.OutlineOrSource)
	if !found || !s.World.Block(hit.Pos).Kind().Liquid || p.Client.OffLimits(hit.Pos) || !s.MayBuild(p, hit.Pos, hit.Face) {
		return
	}
	if s.AllowPlace(p, hit.Pos, behaviour.Air) && mob.Hatch(s.Level, *p.Held(), hit.Pos.Centre()) {
		p.CountUse(item.SpawnEgg)
		p.Held().Take(1)
	}
}

func dispenseSpawnEgg(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	if mob.Hatch(s.Level, *d.Stack, d.Doorstep()) {
		d.Stack.Take(1)
	}
	return behaviour.Dispensed
}
