package strict_test

import (
	"slices"
	"testing"

	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
	"mc47/internal/strict"
)

// second is the time in which a cheat has to be corrected.
const second = 20

// knock sends the velocity of a plain hit, once a step has slowed it.
func (b *bench) knock(p *rig.Player) {
	b.with(p, func(s *play.Session) {
		s.Player.Motion, s.Player.VelocityChanged = geom.Vec{X: 0.4 / 0.546, Y: 0.36/0.98 + 0.08}, true
	})
}

// edit changes a client's own player before each of its ticks.
func edit(p *rig.Player, change func(*physics.Player)) {
	p.Steer = func() client.Input {
		change(&p.Client.Player)
		return p.Input
	}
}

func takesKnockback(flat, up float64) func(*bench, *rig.Player) {
	return func(b *bench, p *rig.Player) {
		edit(p, func(me *physics.Player) {
			if len(only[*packet.Velocity](p.Got)) > 0 {
				me.Motion = geom.Vec{X: me.Motion.X * flat, Y: me.Motion.Y * up, Z: me.Motion.Z * flat}
			}
		})
		b.knock(p)
	}
}

// facesAway sprints, and reports another yaw.
func facesAway(by float32) func(*bench, *rig.Player) {
	return func(_ *bench, p *rig.Player) {
		p.Input.Forward, p.Input.Sprint = true, true
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			for _, move := range only[*packet.Move](sent) {
				move.Look, move.HasLook = geom.Look{Yaw: by}, true
			}
			return sent
		}
	}
}

// claims walks, and puts packets around each move.
func claims(around func(p *rig.Player) (before, after []packet.Packet)) func(*bench, *rig.Player) {
	return func(_ *bench, p *rig.Player) {
		p.Input.Forward = true
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			before, after := around(p)
			return append(beforeMove(sent, before...), after...)
		}
	}
}

func falls(change func(*physics.Player)) func(*bench, *rig.Player) {
	return func(b *bench, p *rig.Player) {
		b.Command("tp A 0.5 60 0.5")
		edit(p, change)
	}
}

// hurriesWith uses an item, at a share of the speed of a walk.
func hurriesWith(held string, share float64) func(*bench, *rig.Player) {
	return func(b *bench, p *rig.Player) {
		b.Command("replaceitem entity A slot.hotbar.0 %s", held)
		b.Command("replaceitem entity A slot.hotbar.1 arrow")
		b.until(func() bool { return len(only[*packet.SetSlot](p.Got)) > 0 })
		p.Input.Forward = true
		edit(p, func(me *physics.Player) { me.Speed = 0.1 * share })
		b.Tick()
		send(p, useOf(p))
	}
}

func action(a packet.Action) []packet.Packet { return []packet.Packet{&packet.EntityAction{Action: a}} }

var fightCheats = map[string]struct {
	rule  strict.Rule
	begin func(*bench, *rig.Player)
}{
	"no knockback":         {strict.IgnoredVelocity, takesKnockback(0, 0)},
	"90% of the knockback": {strict.IgnoredVelocity, takesKnockback(0.9, 0.9)},
	"90% of it sideways":   {strict.IgnoredVelocity, takesKnockback(0.9, 1)},
	"90% of it upward":     {strict.IgnoredVelocity, takesKnockback(1, 0.9)},
	"none of it sideways":  {strict.IgnoredVelocity, takesKnockback(0, 1)},
	"90% of it beside a mob": {strict.IgnoredVelocity, func(b *bench, p *rig.Player) {
		b.Command("summon Cow 0.7 4 0.5 {NoAI:1}")
		takesKnockback(0.9, 0.9)(b, p)
	}},
	"90% of it, clicking the ground": {strict.IgnoredVelocity, func(b *bench, p *rig.Player) {
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			return beforeMove(sent, &packet.Place{Pos: geom.BlockPos{X: 1, Y: 3}, Face: uint8(geom.Up)})
		}
		takesKnockback(0.9, 0.9)(b, p)
	}},
	"sprinting backward": {strict.TooFast, facesAway(180)},
	"sprinting sideways": {strict.TooFast, facesAway(90)},
	"blocking at full speed": {strict.NotSlowed, func(_ *bench, p *rig.Player) {
		p.Input.Forward = true
		send(p, useOf(p))
	}},
	"blocking at half of walking speed":      {strict.NotSlowed, hurriesWith("diamond_sword", 0.5)},
	"eating at full speed":                   {strict.NotSlowed, hurriesWith("golden_apple", 1)},
	"drawing a bow at half of walking speed": {strict.NotSlowed, hurriesWith("bow", 0.5)},
	"sneaking at full speed": {strict.NotSlowed, func(_ *bench, p *rig.Player) {
		p.Input.Forward = true
		send(p, action(packet.StartSneaking)...)
	}},
	"blocking anew after each move": {strict.NotSlowed, claims(func(p *rig.Player) (before, after []packet.Packet) {
		return []packet.Packet{&packet.Dig{Status: packet.ReleaseItem}}, []packet.Packet{useOf(p)}
	})},
	"sneaking anew after each move": {strict.NotSlowed, claims(func(*rig.Player) (before, after []packet.Packet) {
		return action(packet.StopSneaking), action(packet.StartSneaking)
	})},
	"sneaking at half of walking speed": {strict.NotSlowed, func(_ *bench, p *rig.Player) {
		p.Input.Forward, p.Input.Sneak = true, true
		edit(p, func(me *physics.Player) { me.Speed = 0.1 * 0.5 / 0.3 })
	}},
	"low hops": {strict.TooLow, func(_ *bench, p *rig.Player) {
		p.Input.Jump = true
		edit(p, func(me *physics.Player) { me.JumpBoost = -1 })
	}},
	"falling too fast":    {strict.TooLow, falls(func(me *physics.Player) { me.Motion.Y -= 0.04 })},
	"half of the gravity": {strict.TooHigh, falls(func(me *physics.Player) { me.Motion.Y += 0.04 })},
	"half of the moves in a fall": {strict.TooFewMoves, func(b *bench, p *rig.Player) {
		var paused client.Client
		skips := true
		b.Command("tp A 0.5 60 0.5")
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			skips = !skips
			if !skips || len(only[*packet.Teleport](p.Got)) > 0 {
				paused = *p.Client
				return sent
			}
			p.Client.Player, p.Client.Reported = paused.Player, paused.Reported
			return without[*packet.Move](sent)
		}
	}},
	"jumping off a ladder's rungs": {strict.TooHigh, func(b *bench, p *rig.Player) {
		b.Command("fill 0 4 1 0 14 1 stone")
		b.Command("fill 0 4 0 0 14 0 ladder 2")
		moves := 0
		p.Script = func() (geom.Vec, bool) {
			moves++
			return origin.Up(0.42 * float64((moves+1)/2)), moves%2 == 0
		}
	}},
	"standing on the seams of a wall": {strict.TooHigh, func(b *bench, p *rig.Player) {
		b.Command("fill 0 4 1 0 12 1 stone")
		b.Command("tp A 0.5 9 0.69999")
		p.Script = func() (geom.Vec, bool) { return p.Client.Player.Pos, true }
	}},
}

func TestCheatsOfFightsAreCorrectedWithinASecond(t *testing.T) {
	t.Parallel()
	for name, c := range fightCheats {
		for _, link := range []rig.Link{{}, {Latency: 100 * ms, Jitter: 100 * ms}} {
			t.Run(name+"/"+link.Latency.String(), func(t *testing.T) {
				t.Parallel()
				b := start(t, "strict")
				p := b.Join("A", origin, link)
				b.Command("replaceitem entity A slot.hotbar.0 iron_sword")
				b.Ticks(6)
				c.begin(b, p)
				b.Ticks(second + int((link.Latency+link.Jitter)/client.TickLength))
				if len(b.rollbacks) == 0 || b.rollbacks[0].Rule != c.rule || p.Teleports == 0 {
					t.Errorf("refused as %q, want %q", b.refusals(), c.rule)
				}
			})
		}
	}
}

func TestABotThatNeverAnswersIsCorrectedWithinASecondToo(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"no knockback", "90% of it sideways", "low hops"} {
		b := start(t, "strict")
		p := b.JoinAs(&rig.Player{Name: "A", Client: client.New(), Tamper: without[*packet.ClientTransaction]}, origin)
		b.wantNoRollback(t)
		c := fightCheats[name]
		c.begin(b, p)
		b.Ticks(second)
		if len(b.rollbacks) == 0 || b.rollbacks[0].Rule != c.rule {
			t.Errorf("%s: refused as %q, want %q", name, b.refusals(), c.rule)
		}
	}
}

func TestNeitherCorrectionsNorSilenceTakeAwayAKnockback(t *testing.T) {
	t.Parallel()
	for name, ticks := range map[string]int{"answering": second, "withholding answers": strict.MaxLateness + 2*second} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{})
		if ticks > second {
			p.Tamper = without[*packet.ClientTransaction]
		}
		takesKnockback(0, 0)(b, p)
		b.Ticks(ticks)
		if len(b.rollbacks) == 0 || b.pos(p).X < origin.X+0.25 || ticks == second && b.pos(p).X < origin.X+0.6 {
			t.Errorf("%s: at %v after %q", name, b.pos(p), b.refusals())
		}
	}
}

func TestReportOnlyTellsAndChangesNothing(t *testing.T) {
	t.Parallel()
	b := start(t, "strict", func(c *config.Config) { c.ReportOnly = true })
	p, victim := b.Join("A", origin, rig.Link{}), b.Join("B", origin.Add(geom.Vec{Z: -2}), rig.Link{})
	if !b.hurts(p, victim) || !slices.ContainsFunc(b.hits, func(h hit) bool { return h.Waived && h.Refusal == strict.NotAimed }) {
		t.Errorf("a hit behind the back: %+v", b.hits)
	}
	takesKnockback(0, 0)(b, p)
	b.Ticks(second)
	if len(b.rollbacks) != 1 || p.Teleports > 0 || b.pos(p) != origin {
		t.Fatalf("at %v after %d teleports and %q", b.pos(p), p.Teleports, b.refusals())
	}
	if r := b.rollbacks[0]; !r.Waived || r.Rule != strict.IgnoredVelocity || r.Nearest.Y < origin.Y+0.35 || r.Nearest.X < origin.X+0.25 {
		t.Errorf("got %+v", r)
	}
}

func TestStandingThroughAFreezeIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	extraTicks(p, 10*second)
	b.Ticks(second)
	p.Input.Forward = true
	b.Ticks(second)
	b.wantNoRollback(t)
}

func TestAUsualMoveAllocatesNothing(t *testing.T) {
	b := start(t, "strict")
	b.Join("A", origin, rig.Link{})
	b.Game(func(g *play.Game) {
		sequence, licence, space := strict.NewSequence(0), strict.Licence{}, &g.Home().Level.Space
		licence.Note(0, strict.Newborn())
		licence.Forget(10)
		m := strict.NewMover(strict.NewTerrain(space, &strict.Changes{}, &sequence, func(geom.ChunkPos) bool { return true }), &licence, &strict.Workspace{})
		me, claim := physics.NewPlayer(), strict.Claim{HasPos: true}
		me.Place(origin)
		m.Place(origin)
		allocations := testing.AllocsPerRun(100, func() {
			me.Yaw += 7
			me.Tick(space, physics.Keys{Forward: true, Jump: true})
			claim.Pos, claim.Yaw, claim.OnGround = me.Pos, me.Yaw, me.OnGround
			if m.Move(&claim).Found() {
				t.Error("an honest move was refused")
			}
			m.Note(&claim)
		})
		if allocations > 0 {
			t.Errorf("%v allocations a move", allocations)
		}
	})
}
