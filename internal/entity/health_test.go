package entity_test

import (
	"fmt"
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestDrowning(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.InPit, "fill 0 1 0 0 3 0 water")
	air := func() int32 {
		entry, _ := a.LastMetadata(a.ID, metadata.Air)
		return entry.Int
	}
	expect.Equal(t, "health after 319 steps", a.Endure(319), -1)
	expect.Equal(t, "air", air(), -19)
	expect.Equal(t, "health after 320", a.Endure(1), 18)
	expect.Equal(t, "air", air(), 0)
	expect.Equal(t, "jolts", len(servertest.All[*packet.Velocity](a)), 0)
	expect.Equal(t, "health after 339", a.Endure(19), -1)
	expect.Equal(t, "health after 340", a.Endure(1), 16)
	env.Command("fill 0 1 0 0 3 0 air")
	a.Endure(1)
	expect.Equal(t, "air out of the water", air(), 300)
}

func TestFireCatchesAndBurnsOut(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, "setblock 0 4 0 fire")
	// Both the simulation and the replay touch the flames, so 10 steps use up the grace of 20.
	expect.Equal(t, "health in the flames", a.Endure(10), 19)
	expect.Equal(t, "burning after 10 steps", a.Burning(), false)
	env.Command("setblock 0 4 0 air")
	expect.Equal(t, "health after the first step alight", a.Endure(1), 18)
	expect.Equal(t, "burning", a.Burning(), true)
	for want := float32(17); want >= 11; want-- { // 8 seconds in all
		expect.Equal(t, "health 19 steps on", a.Endure(19), -1)
		expect.Equal(t, "health 20 steps on", a.Endure(1), want)
	}
	expect.Equal(t, "health once it is out", a.Endure(100), -1)
	flags, told := a.LastMetadata(a.ID, metadata.Flags)
	expect.Equal(t, "the flags are cleared", told && flags.Int == 0, true)
}

func TestLavaIgnitesAndWaterPutsOut(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.InPit, "fill 0 1 0 0 3 0 lava")
	expect.Equal(t, "health", a.Endure(1), 16)
	expect.Equal(t, "burning", a.Burning(), true)
	expect.Equal(t, "jolts", len(servertest.All[*packet.Velocity](a)), 1)
	env.Command("fill 0 1 0 0 3 0 air")
	expect.Equal(t, "health out of the lava", a.Endure(20), 15)
	env.Command("setblock 0 1 0 water")
	expect.Equal(t, "health in water", a.Endure(100), -1)
}

func TestDeathsAndTheirMessages(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		key    string
		at     geom.Vec
		setUp  []string
		steps  int     // for each blow
		damage float32 // of the first
	}{
		{"lava", servertest.InPit, []string{"fill 0 1 0 0 3 0 lava"}, 1, 4},
		{"drown", servertest.InPit, []string{"fill 0 1 0 0 3 0 water"}, 320, 2},
		{"inWall", servertest.InPit, nil, 1, 1},
		{"cactus", servertest.Here.Up(15.0 / 16), []string{"setblock 0 3 0 sand", "setblock 0 4 0 cactus"}, 1, 1},
		{"outOfWorld", servertest.Here.Up(-68.5), nil, 1, 4},
	} {
		t.Run(test.key, func(t *testing.T) {
			env := servertest.StartParallel(t)
			a := env.Join("A", servertest.Here)
			env.EndInvulnerability()
			env.Command("gamerule naturalRegeneration false")
			for _, command := range test.setUp {
				env.Command("%s", command)
			}
			env.Command("tp A %f %f %f", test.at.X, test.at.Y, test.at.Z)
			env.Tick()
			a.Confirm()
			for want := 20 - test.damage; want > 0; want -= test.damage {
				expect.Equal(t, "health", a.Endure(test.steps), want)
				expect.Equal(t, "messages so far", a.Messages(), nil)
			}
			a.Endure(test.steps)
			expect.Equal(t, "the message", a.Messages(), []string{"death.attack." + test.key + "(A)"})
		})
	}
}

func TestDeathMessagesNameTheKiller(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Nearby), env.JoinVulnerable("B", servertest.Here)
	punch := &packet.UseEntity{Target: b.ID, Action: packet.Attack}
	for range 20 {
		a.Send(punch)
		b.Endure(1)
	}
	expect.Equal(t, "a beating", a.Messages(), []string{"death.attack.player(B,A)"})

	b.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Command("fill 0 1 0 0 3 0 lava")
	env.Tick()
	b.Teleport(servertest.InPit)
	env.EndInvulnerability()
	a.Teleport(servertest.Here)
	a.Send(punch)
	for range 5 {
		b.Endure(1)
	}
	expect.Equal(t, "a flight into lava", a.Messages(), []string{"death.attack.lava.player(B,A)"})
}

func TestFatalFall(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here.Up(30))
	for a.Pos.Y > servertest.Here.Y {
		a.Move(a.Pos.Up(-3), false)
	}
	a.Endure(1)
	expect.Equal(t, "the message", a.Messages(), []string{"death.fell.accident.generic(A)"})
}

func TestVoidHurtsEvenTheInvulnerable(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Gamemode = config.Creative })
	a := env.Join("A", servertest.Here.Up(-68))
	expect.Equal(t, "health at y = -64", a.Endure(1), -1)
	a.Move(a.Pos.Up(-0.01), false)
	expect.Equal(t, "health below it", a.Endure(1), 16)
}

func TestStarvationStopsByDifficulty(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here)
	sprint := []packet.Packet{&packet.EntityAction{Action: packet.StartSprinting}}
	for i := range 116 { // 9 blocks each, for 25 points of saturation and food at 40 blocks a point
		sprint = append(sprint, &packet.Move{Vec: servertest.Here.Add(geom.Vec{X: float64(9 * ((i + 1) % 2))}), OnGround: true, HasPos: true})
	}
	a.Send(sprint...)
	env.Tick()
	told := servertest.All[*packet.Health](a)
	expect.Equal(t, "after the run", *told[len(told)-1], packet.Health{Health: 20})

	health := float32(20)
	for _, test := range []struct {
		difficulty string
		floor      float32
	}{{"easy", 10}, {"normal", 1}, {"hard", 0}} {
		env.Command("difficulty %s", test.difficulty)
		for health > test.floor {
			health--
			expect.Equal(t, "health on "+test.difficulty, a.Endure(80), health)
		}
		if health > 0 {
			expect.Equal(t, fmt.Sprint("health at the floor of ", health), a.Endure(80), -1)
		}
	}
	expect.Equal(t, "the message", a.Messages(), []string{"death.attack.starve(A)"})
}

func TestRegeneration(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here)
	a.Teleport(servertest.Here.Up(8))
	a.Move(servertest.Here, false)
	a.Endure(1)
	expect.Equal(t, "health after a fall", a.Endure(200), 15)
	env.Command("gamerule naturalRegeneration true")
	expect.Equal(t, "health after 79 steps", a.Endure(79), -1)
	expect.Equal(t, "health after 80", a.Endure(1), 16)

	env.Command("difficulty peaceful")
	healed := 0
	for range 40 {
		a.Stand(1)
		env.Tick()
		healed += len(servertest.All[*packet.Health](a))
	}
	expect.Equal(t, "points healed in 40 peaceful ticks", healed, 2)
}

func TestPVPOff(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.PVP = false })
	a, b := env.Join("A", servertest.Nearby), env.JoinVulnerable("B", servertest.Here)
	a.Send(&packet.UseEntity{Target: b.ID, Action: packet.Attack})
	expect.Equal(t, "health", b.Endure(1), -1)
	expect.Equal(t, "knockbacks", len(servertest.All[*packet.Velocity](b)), 0)
}
