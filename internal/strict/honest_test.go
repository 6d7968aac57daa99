package strict_test

import (
	"math"
	"testing"
	"time"

	"mc47/internal/block"
	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
)

func TestStandingOnARefusedBlockIsHonest(t *testing.T) {
	t.Parallel()
	for _, try := range []struct {
		latency time.Duration
		ticks   int
		height  float64
	}{{1500 * ms, 45, 7}, {700 * ms, 60, 8}, {4000 * ms, 80, 10}} {
		b := start(t, "strict", func(c *config.Config) { c.SpawnProtection = 1000 })
		b.Join("Op", origin.Add(geom.Vec{X: 5}), rig.Link{})
		b.Command("op Op")
		p := b.Join("A", origin, rig.Link{})
		b.Command("replaceitem entity A slot.hotbar.0 stone 64")
		b.Ticks(3)
		p.Link.Latency = try.latency
		for range 3 { // each landing makes a fresh start
			if highest := b.tower(p, try.ticks); highest < try.height {
				t.Errorf("%v: the pillar reached only %v", try.latency, highest)
			}
			b.Ticks(160)
			if b.pos(p).Y != 4 {
				t.Errorf("%v: ended at %v", try.latency, b.pos(p))
			}
		}
		b.wantNoRollback(t)
	}
}

// tower has a player jump and place blocks underfoot.
func (b *bench) tower(p *rig.Player, ticks int) (highest float64) {
	p.Steer = func() client.Input {
		in, me := client.Input{Look: &geom.Look{Pitch: 90}}, p.Client.Player
		below := me.Pos.Up(-1).Block()
		in.Jump, highest = true, math.Max(highest, me.Pos.Y)
		if p.Client.World.Block(below) == 0 && p.Client.World.Block(below.Side(geom.Down)) != 0 {
			in.Use, in.Changes = !p.Input.Use, []packet.BlockChange{{Pos: below, State: int32(block.Stone.With(0))}}
		}
		return in
	}
	b.Ticks(ticks)
	p.Steer, p.Input = nil, client.Input{}
	return highest
}

// After an S08 a client makes its box anew, which rounding can put into a wall that it touched.
func TestATeleportAgainstAWallIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("fill -1 4 -2 -1 6 2 stone")
	p.Input.Forward, p.Input.Look = true, &geom.Look{Yaw: 90}
	b.Ticks(10)
	leap(p)
	b.Ticks(10)
	if len(b.rollbacks) != 1 || p.Client.Player.Pos.X < 0.29 {
		t.Errorf("at %v after %q", p.Client.Player.Pos, b.refusals())
	}
	b.Command("tp A 0.3 4 0.5")
	b.Ticks(2)
	if len(b.rollbacks) != 1 || p.Client.Player.Pos.X > 0.21 {
		t.Errorf("at %v after %q", p.Client.Player.Pos, b.refusals())
	}
}

func TestDyingRespawningAndSpectatingAreHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, links[3])
	p.Steer = func() client.Input {
		in := client.Input{Look: &geom.Look{Yaw: p.Client.Player.Yaw + 9}}
		in.Forward, in.Sprint, in.Jump = true, true, true
		return in
	}
	for _, line := range []string{"kill A", "gamemode spectator A", "gamemode survival A", "kill A", "tp A ~3 ~2 ~"} {
		b.Command("%s", line)
		b.Ticks(30)
		send(p, &packet.Request{Action: packet.RequestRespawn})
		b.Ticks(60)
	}
	p.Steer, p.Input = nil, client.Input{}
	b.Ticks(80)
	if b.health(p) == 0 || b.pos(p).DistSq(p.Client.Player.Pos) > 1e-3 {
		t.Errorf("the server has %v, and the client %v", b.pos(p), p.Client.Player.Pos)
	}
	b.wantNoRollback(t)
}

func TestASprintHitWithAFlickKeepsItsKnockback(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	a, victim := b.Join("A", origin, rig.Link{}), b.Join("B", origin.Add(geom.Vec{X: 2}), rig.Link{})
	send(a, &packet.EntityAction{Action: packet.StartSprinting})
	b.Tick()
	a.Input.Look = &geom.Look{Yaw: -90}
	send(a, attackOn(victim), &packet.EntityAction{Action: packet.StopSprinting})
	b.Tick()
	if len(b.hits) != 1 || b.hits[0].Harmless != "" || b.hits[0].Velocity.Y < 0.45 {
		t.Errorf("got %+v", b.hits)
	}
}

// Without its chunks a client has air underfoot, which grips far better than ice.
func TestRunningOffAfterAFarTeleportOntoIceIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 1995 3 -5 2005 3 5 ice")
	p := b.Join("A", origin, rig.Link{Latency: 500 * ms})
	p.Input.Forward = true
	b.Command("tp A 2000.5 4 0.5")
	b.Ticks(80)
	b.wantNoRollback(t)
}

// A client does not report the end of a use whose stack is sent again.
func TestAUseThatOnlyTheServerHasDrawsNoCorrection(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("replaceitem entity A slot.hotbar.0 iron_sword 1 5")
	b.Ticks(5)
	p.Input.Forward, p.Input.Use = true, true
	b.Ticks(10)
	_, before := b.slowness(p)
	b.Command("enchant A sharpness")
	b.Ticks(2)
	p.Input.Use = false
	b.Ticks(20)
	if _, after := b.slowness(p); !before || after {
		t.Errorf("blocking at first: %v; at last: %v", before, after)
	}
	b.wantNoRollback(t)
}

// The crosshair has the yaw of the last tick, whatever the mouse or a teleport has done since.
func TestAHitWhileTurningAwayCounts(t *testing.T) {
	t.Parallel()
	for _, teleported := range []bool{false, true} {
		b := start(t, "strict")
		p, victim := b.Join("A", origin, rig.Link{}), b.Join("B", origin.Add(geom.Vec{Z: 2}), rig.Link{})
		b.Ticks(65)
		p.Steer = func() client.Input {
			if teleported {
				return client.Input{Attack: p.Client.Player.Yaw != 0}
			}
			return client.Input{Attack: true, Look: &geom.Look{Yaw: 120}}
		}
		if teleported {
			b.Command("tp A 0.5 4 0.5 120 0")
		}
		b.Ticks(5)
		if b.health(victim) == 20 {
			t.Errorf("teleported: %v; refusals: %q", teleported, b.refusals())
		}
	}
}

// A client ends a use in the tick that changes its slot, and tells of the slot in the next.
func TestLeavingABlockByTheHotbarIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("replaceitem entity A slot.hotbar.0 iron_sword")
	b.Ticks(5)
	for range 30 {
		p.Input = client.Input{Keys: physics.Keys{Forward: true}, Use: true, Look: &geom.Look{Yaw: p.Client.Player.Yaw + 30}}
		b.Ticks(8)
		p.Client.Player.UsingItem, p.Input.Use, p.Input.Sprint = false, false, true
		b.Tick()
		if _, uses := b.slowness(p); !uses {
			t.Fatal("the server ended the use")
		}
		p.Client.Inventory.Select(1)
		b.Tick()
		p.Client.Inventory.Select(0)
	}
	b.wantNoRollback(t)
}

// A step up takes the place of the jump's rise, and ends on the floor if it clears the corner.
func TestASprintJumpAcrossTheCornerOfASlabIsHonest(t *testing.T) {
	jumpPastACorner(t, "setblock 4 4 4 stone_slab")
}

func TestABoostedSprintJumpUnderTheCornerOfASlabIsHonest(t *testing.T) {
	jumpPastACorner(t, "setblock 4 6 4 stone_slab 8", "effect A jump_boost 100 2")
}

func jumpPastACorner(t *testing.T, setUp ...string) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", geom.Vec{X: 2.8, Y: 4, Z: 3.8}, rig.Link{})
	for _, line := range setUp {
		b.Command("%s", line)
	}
	b.Ticks(10)
	b.with(p, func(s *play.Session) { s.Player.Motion, s.Player.VelocityChanged = geom.Vec{X: 0.9, Z: -0.3}, true })
	p.Tamper = without[*packet.Move] // a step would spend the motion
	b.Tick()
	p.Tamper, p.Input = nil, client.Input{Keys: physics.Keys{Forward: true, Sprint: true, Jump: true}, Look: &geom.Look{Yaw: -105}}
	b.Tick()
	if p.Client.Player.Pos.X < 3.9 || p.Client.Player.Pos.Y != 4 {
		t.Errorf("the jump ended at %v", p.Client.Player.Pos)
	}
	b.Ticks(10)
	b.wantNoRollback(t)
}
