package play_test

import (
	"math"
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestRollbacksAreLoggedWithRuleAndNumbers(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("fill 2 4 0 2 5 0 stone")
	a := env.Join("A", servertest.Here)
	for _, test := range []struct {
		x    float64
		want map[string]any
	}{
		{20.5, map[string]any{"rule": "moved too quickly", "unit": "blocks squared", "measured": 400.0, "limit": 100.0}},
		{3.5, map[string]any{"rule": "moved wrongly", "unit": "blocks squared", "measured": 3.0, "limit": 0.0625}},
		{1.9, map[string]any{"rule": "moved into a block"}},
	} {
		env.Logs.TakeAll()
		a.Move(geom.Vec{X: test.x, Y: 4, Z: 0.5}, true)
		env.Ticks(20)
		expect.Equal(t, "the rollback", servertest.One[*packet.Teleport](a).Vec, servertest.Here)
		a.Confirm()

		lines := env.Logs.FilterMessage("rolled back a move").All()
		if len(lines) != 1 {
			t.Fatalf("%d lines were logged for %v", len(lines), test.want)
		}
		got := lines[0].ContextMap()
		if squared, ok := got["measured"].(float64); ok {
			got["measured"] = math.Round(squared)
		}
		test.want["player"], test.want["unlogged"] = "A", int64(0)
		test.want["from"], test.want["to"] = []any{0.5, 4.0, 0.5}, []any{test.x, 4.0, 0.5}
		test.want["nearest"] = test.want["from"]
		expect.Equal(t, "the fields", got, test.want)
	}
}

func TestRollbacksAreLoggedOnceASecond(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	for range 41 {
		a.Move(servertest.Here.Up(math.MaxFloat64), true) // which must not be swept
		env.Tick()
		a.Confirm()
	}
	var unlogged []any
	for _, line := range env.Logs.FilterMessage("rolled back a move").All() {
		unlogged = append(unlogged, line.ContextMap()["unlogged"])
	}
	expect.Equal(t, "rollbacks left out before each line", unlogged, []any{int64(0), int64(19), int64(19)})
}

func TestTinyStepsDoNotDrift(t *testing.T) {
	env := servertest.StartParallel(t)
	a, viewer := env.Connect("A"), env.Connect("V")
	viewer.Settle()
	a.Teleport(geom.Vec{X: 5.003, Y: 4, Z: -15.003})
	a.Stand(1) // the new ground flag brings an S18
	env.Ticks(2)
	seen := servertest.One[*packet.EntityTeleport](viewer).Fixed
	follow := func() {
		for _, move := range servertest.All[*packet.EntityMove](viewer) {
			seen.X, seen.Z = seen.X+int32(move.DX), seen.Z+int32(move.DZ)
		}
		expect.Equal(t, "absolute corrections", len(servertest.All[*packet.EntityTeleport](viewer)), 0)
	}
	for range 200 {
		var steps []packet.Packet
		for at := a.Pos; len(steps) < 5; {
			at = at.Add(geom.Vec{X: -0.01, Z: 0.01})
			steps = append(steps, &packet.Move{Vec: at, OnGround: true, HasPos: true})
		}
		a.Send(steps...)
		env.Tick()
		follow()
	}
	env.Command("tick step 60") // to a refresh, which sends what is left
	env.Tick()
	follow()
	expect.Equal(t, "where the viewer has the player", seen, packet.Fixed{X: -160, Y: 128, Z: -161})
}

func TestLongFallIsNotFlight(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here.Up(250))
	var fall []packet.Packet
	for i := range 200 {
		fall = append(fall, &packet.Move{Vec: a.Pos.Up(-float64(i)), HasPos: true})
	}
	a.Send(fall...)
	env.Tick()
	expect.Equal(t, "the kick", a.Kicked(), "")
}

func TestAllowFlight(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.AllowFlight = true })
	a := env.Join("A", servertest.Here.Up(50))
	a.Stand(200)
	env.Tick()
	expect.Equal(t, "the kick", a.Kicked(), "")
}

func TestThinBlocksCauseNoRollback(t *testing.T) {
	env := servertest.StartParallel(t)
	for _, command := range []string{
		"setblock 1 3 0 water", "setblock 1 4 0 waterlily", "setblock 2 4 0 stone_slab",
		"fill 4 4 0 4 6 0 stone", "fill 3 4 0 3 6 0 ladder 4",
	} {
		env.Command("%s", command)
	}
	a := env.Join("A", servertest.Here)
	const atLadder = 4 - 0.125 - 0.3000001
	for _, step := range [][2]float64{{1.5, 4 + 1.0/64}, {2.5, 4.5}, {atLadder, 4.5}, {atLadder, 5.5}} {
		a.Move(geom.Vec{X: step[0], Y: step[1], Z: 0.5}, true)
	}
	env.Tick()
	expect.Equal(t, "rollbacks", len(servertest.All[*packet.Teleport](a)), 0)
	a.Move(a.Pos.Add(geom.Vec{X: 0.1}), true)
	env.Tick()
	expect.Equal(t, "rollbacks from inside the ladder", len(servertest.All[*packet.Teleport](a)), 1)
}

// Scripted clients confirm a teleport unseen, in the tick after the command.
func TestStrictRulesKeepTheTimingOfAFarTeleport(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Rules = "strict" })
	a, far := env.Connect("A"), geom.Vec{X: 2000.5, Y: 4, Z: 0.5}
	expect.Equal(t, "teleports in the tick of joining", len(servertest.All[*packet.Teleport](a)), 1)
	a.Teleport(far)
	expect.Equal(t, "the position", a.Pos, far)
}
