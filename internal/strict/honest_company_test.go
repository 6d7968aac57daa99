package strict_test

import (
	"slices"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/play"
)

func TestStandingOnABoatThatHasGoneIsHonest(t *testing.T) {
	t.Parallel()
	for _, end := range []string{"tp @e[type=Boat] 12.5 4 0.5", "kill @e[type=Boat]"} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{Latency: 500 * ms})
		b.Command("summon Boat 5.5 4 0.5")
		b.Ticks(second)
		b.Command("tp A 5.5 5 0.5")
		b.Ticks(2 * second)
		deck := b.pos(p)
		b.Command("%s", end)
		b.Ticks(2 * second)
		b.wantNoRollback(t)
		if deck.Y < 4.5 || b.pos(p).Y != 4 {
			t.Errorf("%s: it stood at %v, and then at %v", end, deck, b.pos(p))
		}
		if b.follows(p, true, slices.Repeat([]geom.Vec{deck}, 3)...) {
			t.Errorf("%s: the boat still bears it", end)
		}
	}
}

func TestTheRecoilOfAHitOnAPlayerWhoHasGoneIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{Latency: 4000 * ms})
	b.Join("B", origin.Add(geom.Vec{Z: 5}), rig.Link{})
	b.Ticks(5 * second)
	b.Command("kill B")
	b.Ticks(5)
	p.Input.Forward, p.Input.Sprint = true, true
	b.Ticks(12)
	before := p.Client.Player.Motion.Z
	p.Input.Attack = true
	b.Tick()
	if p.Client.Player.Motion.Z > 0.9*before {
		t.Fatalf("there was no recoil: %v, and then %v", before, p.Client.Player.Motion.Z)
	}
	b.Ticks(5 * second)
	b.wantNoRollback(t)
}

// An edge holds a sneaker back wherever nothing is within a block below. Unlike a wall, it leaves the motion.
func TestKnockingASneakerOutOverABoatBelowIsHonest(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ push, west, east float64 }{
		"up to its edge": {-4.5, 3.4, 3.5},
		"short of that":  {-1.5, 3.5, 4.8},
	} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{})
		b.Command("setblock 5 4 0 fence")
		b.Command("summon Boat 4.5 4 0.5")
		b.Command("tp A 5.5 5.5 0.5")
		p.Input.Sneak = true
		b.Ticks(second)
		b.with(p, func(s *play.Session) { s.Player.Motion, s.Player.VelocityChanged = geom.Vec{X: c.push, Y: 0.5}, true })
		b.Ticks(2)
		if end := p.Client.Player.Pos; end.X < c.west || end.X > c.east || end.Y <= 5.5 {
			t.Fatalf("%s: the first move ended at %v", name, end)
		}
		b.Ticks(second)
		b.wantNoRollback(t)
	}
}

// The client hears of its seat and of a knockback at once, and rides on when the server has long ended the vehicle.
func TestRidingAVehicleThatHasGoneIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p, attacker := b.Join("A", origin, rig.Link{Latency: 1000 * ms}), b.Join("B", origin.Add(geom.Vec{Z: -2}), rig.Link{})
	b.Command("summon MinecartRideable 0.5 4 0.5")
	b.with(p, func(s *play.Session) {
		for _, e := range s.Zone().Level.Entities() {
			if e.Player == nil {
				s.Player.Mount(e)
			}
		}
	})
	if !b.hurts(attacker, p) {
		t.Fatal("it was not hit")
	}
	b.Ticks(5)
	b.Command("kill @e[type=MinecartRideable]")
	b.Ticks(3 * second)
	b.wantNoRollback(t)
}
