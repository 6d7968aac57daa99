package main

import (
	"slices"

	"mc47/api"
)

func (m *match) enforceRules() {
	w := m.world
	w.OnBreak(m.dig)
	w.OnPlace(m.build)
	w.OnDamage(m.hurt)
	w.OnHunger(func(e *api.HungerEvent) { e.Cancelled = true })
	w.OnUseBlock(func(e *api.UseBlockEvent) { e.Cancelled = e.Block.Type == "bed" && !e.Player.Sneaking() })
	w.OnDeath(func(e *api.DeathEvent) {
		e.Cancelled = true
		m.die(e.Player, e.Killer)
	})
	w.OnMove(func(e *api.MoveEvent) {
		if e.To.Y < voidLevel && e.Player.Mode() != api.Spectator {
			e.Player.Kill()
		}
	})
	w.OnExplosion(func(e *api.ExplosionEvent) {
		e.Blocks = slices.DeleteFunc(e.Blocks, func(pos api.BlockPos) bool { return !m.placed[pos] })
	})
}

// dig allows only what players have built, and the beds of other teams.
func (m *match) dig(e *api.BreakEvent) {
	e.Cancelled = !m.placed[e.Pos]
	own := m.teamOf[e.Player]
	for _, t := range m.teams {
		switch {
		case !t.hasBed || e.Pos != t.bedFoot && e.Pos != t.bedHead:
		case t == own:
			e.Player.Tell(api.Red + "That is your own bed.")
		case own != nil:
			m.breakBed(t, e.Player)
		}
	}
}

func (m *match) build(e *api.PlaceEvent) {
	blocksATeam := func(t *team) bool {
		return e.Pos.Floor().Distance(t.spawn.Floor()) < 1.5 || e.Pos.Floor().Distance(t.generator.Floor()) < 1.5
	}
	switch {
	case e.Pos.Y > buildHeight || slices.ContainsFunc(m.teams, blocksATeam):
		e.Cancelled = true
	case e.Block.Type == "tnt": // is lit at once
		e.Cancelled = true
		if e.Player.Take("tnt", 1) {
			_, err := m.world.Summon("PrimedTnt", e.Pos.Floor(), "{Fuse:50b}")
			m.lobby.warn(err)
		}
	default:
		m.placed[e.Pos] = true
	}
}

func (m *match) hurt(e *api.DamageEvent) {
	friendly := e.Attacker != nil && e.Attacker != e.Player && m.teamOf[e.Attacker] == m.teamOf[e.Player]
	e.Cancelled = friendly || m.over
}

// generate drops an item again and again. Those that nobody takes lie in a pile, and vanish after five minutes.
func (m *match) generate(at api.BlockPos, itemType string, period int) {
	m.world.Every(period, func() {
		_, err := m.world.DropItem(at.Floor(), api.Item{Type: itemType})
		m.lobby.warn(err)
	})
}
