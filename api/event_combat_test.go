package api_test

import (
	"fmt"
	"testing"

	"mc47/api"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// hit has A punch B, after the delay of any earlier hit, and returns the velocities that B is sent.
func (s *stage) hit() (velocities []geom.Vec) {
	s.Ticks(10)
	s.a.Punch(s.b.ID)
	s.Tick()
	for _, v := range servertest.All[*packet.Velocity](s.b) {
		velocities = append(velocities, v.Vec())
	}
	return velocities
}

func TestDamageAndKnockbackCanBeChangedOrCancelled(t *testing.T) {
	s := newStage(t)
	s.reload(func(server *api.Server) {
		server.OnDamage(func(e *api.DamageEvent) {
			expect.Equal(t, "the hit", fmt.Sprint(e.Attacker.Name(), e.Player.Name(), e.Cause), "ABmelee")
			e.Amount = 3
		})
		server.OnKnockback(func(e *api.KnockbackEvent) { e.Velocity = api.Vec{Y: 100} })
	})
	expect.Equal(t, "changed", s.hit(), []geom.Vec{{Y: 3.9}})
	s.reload(func(server *api.Server) { server.OnKnockback(func(e *api.KnockbackEvent) { e.Cancelled = true }) })
	expect.Equal(t, "without knockback", len(s.hit()), 0)
	s.reload(func(server *api.Server) { server.OnDamage(func(e *api.DamageEvent) { e.Cancelled = true }) })
	expect.Equal(t, "without damage", len(s.hit())+count[*packet.EntityStatus](s.a), 0)
	_, b := s.health()
	expect.Equal(t, "health", b, 16.0)
}

func TestAKnockbackProfileLastsThroughDeathUntilUnloading(t *testing.T) {
	s := newStage(t)
	s.do(func(_, b *api.Player) {
		k, err := s.api.KnockbackProfile("vanilla")
		s.ok(err)
		k.Horizontal = 2
		s.ok(b.SetKnockback(k))
		expect.Contains(t, "no friction", fmt.Sprint(b.SetKnockback(api.Knockback{})), "friction")
		at := b.Location()
		b.Kill()
		s.ok(b.Teleport(at))
	})
	s.EndInvulnerability()
	expect.Equal(t, "with the profile", s.hit()[0].Z, 2.0)
	s.reload(func(*api.Server) {})
	expect.Equal(t, "without", s.hit()[0].Z, 0.4)
}

func TestACancelledRodOrBurningArrowLeavesNothing(t *testing.T) {
	s := newStage(t)
	hits := 0
	s.reload(func(server *api.Server) {
		server.OnDamage(func(e *api.DamageEvent) { hits, e.Cancelled = hits+1, true })
		k, _ := server.KnockbackProfile("vanilla")
		k.Rods = true
		s.ok(server.Player("B").SetKnockback(k))
	})
	s.Command("summon Arrow 2.5 5 2.5 {Motion:[-2.0,0.0,0.0],Fire:100}")
	s.Ticks(2)
	expect.Equal(t, "hit by the arrow", hits > 0, true)
	s.Command("kill @e[type=Arrow]")
	hits = 0
	s.b.Stand(1)
	s.Tick()
	expect.Equal(t, "burning", s.b.Burning(), false)
	s.hold(api.Item{Type: "fishing_rod"})
	s.a.Send(useInAir(geom.Look{})...)
	s.Ticks(2)
	expect.Equal(t, "hit by the rod", hits > 0, true)
	expect.Equal(t, "flinches", count[*packet.EntityStatus](s.b), 0)
}

func TestDeathsCanBeCancelledAndKeepItems(t *testing.T) {
	s := newStage(t)
	var heard []string
	s.reload(func(server *api.Server) {
		server.OnDamage(func(e *api.DamageEvent) { e.Amount = 100 })
		server.OnDeath(func(e *api.DeathEvent) {
			heard = append(heard, "killed by "+e.Killer.Name())
			e.Cancelled, e.KeepInventory, e.Silent = len(heard) == 1, true, true
			e.Player.Respawn()
		})
		server.OnRespawn(func(e *api.RespawnEvent) {
			heard = append(heard, fmt.Sprint("respawned with ", e.Player.Count("stone")))
			s.ok(e.Player.Teleport(server.MainWorld().At(7, 4, 7)))
		})
		s.ok(server.Player("B").SetItem(0, api.Item{Type: "stone"}))
	})
	s.hit()
	_, b := s.health()
	expect.Equal(t, "health when spared", b, 20.0)
	s.hit()
	expect.Equal(t, "messages and drops", len(s.a.Messages())+count[*packet.SpawnObject](s.a), 0)
	expect.Equal(t, "heard", heard, []string{"killed by A", "killed by A", "respawned with 1"})
	expect.Equal(t, "place", s.b.Pos, geom.Vec{X: 7, Y: 4, Z: 7})
}

func TestProjectilesCanBeStoppedAtEachStage(t *testing.T) {
	s := newStage(t)
	throw := func(start func(*api.Server)) (left int, moved bool) {
		s.reload(start)
		s.hold(api.Item{Type: "ender_pearl", Count: 2})
		s.a.Send(useInAir(geom.Look{Yaw: 90, Pitch: 30})...)
		s.Ticks(6)
		return s.held().Count, count[*packet.Teleport](s.a) > 0
	}
	expect.Equal(t, "no launch", fmt.Sprint(throw(func(server *api.Server) {
		server.OnLaunch(func(e *api.LaunchEvent) { e.Cancelled = e.Type == "ThrownEnderpearl" })
	})), "2 false")
	expect.Equal(t, "the pearl is resent", s.toldOfHeld(), true)
	expect.Equal(t, "no hit", fmt.Sprint(throw(func(server *api.Server) {
		server.OnProjectileHit(func(e *api.ProjectileHitEvent) { e.Cancelled = e.Shooter.Player().Name() == "A" && e.Pos.Y == 3 })
	})), "1 false")
	expect.Equal(t, "no teleport", fmt.Sprint(throw(func(server *api.Server) {
		server.OnTeleport(func(e *api.TeleportEvent) { e.Cancelled = true })
	})), "1 false")
	expect.Contains(t, "the command", s.Command("tp A 9 4 9"), "a plugin keeps A")
	expect.Equal(t, "allowed", fmt.Sprint(throw(func(*api.Server) {})), "1 true")
}

func TestHungerCanBeStopped(t *testing.T) {
	s := newStage(t)
	starve := func() (food int) {
		s.do(func(a, _ *api.Player) {
			a.SetFood(3)
			s.ok(a.AddEffect(api.Effect{Type: "hunger", Level: 128}))
		})
		s.a.Stand(8)
		s.Tick()
		s.do(func(a, _ *api.Player) { food = a.Food() })
		return food
	}
	expect.Equal(t, "allowed", starve() < 3, true)
	s.reload(func(server *api.Server) { server.OnHunger(func(e *api.HungerEvent) { e.Cancelled = true }) })
	expect.Equal(t, "forbidden", starve(), 3)
}

func TestHiddenPlayersAreNotSeenHeardOrHit(t *testing.T) {
	s := newStage(t)
	s.hold(api.Item{Type: "snowball", Count: 16})
	hits := 0
	countHits := func(server *api.Server) {
		server.OnProjectileHit(func(e *api.ProjectileHitEvent) {
			if e.Target != nil {
				hits++
			}
		})
	}
	s.reload(countHits)
	s.do(func(a, b *api.Player) {
		b.Hide(a)
		b.Hide(a)
		at := b.Location()
		b.Kill()
		s.ok(b.Teleport(at))
	})
	s.Tick()
	expect.Equal(t, "players shown after a respawn", count[*packet.SpawnPlayer](s.b), 0)
	s.b.Settle()
	s.EndInvulnerability()
	act := func() string {
		s.a.Send(useInAir(geom.Look{})...)
		s.a.Stand(6) // which ends the last swing
		s.a.Send(&packet.Swing{})
		s.Ticks(3)
		return fmt.Sprint(count[*packet.Sound](s.b), count[*packet.Animation](s.b), hits, len(s.hit()))
	}
	expect.Equal(t, "sounds, swings, snowballs and blows", act(), "0 0 0 0")
	s.reload(countHits)
	s.Tick()
	expect.Equal(t, "players shown after unloading", count[*packet.SpawnPlayer](s.b), 1)
	expect.Equal(t, "sounds, swings, snowballs and blows", act(), "1 1 1 1")
}
