//go:build linux

package server_test

import (
	"math"
	"testing"

	"mc47/internal/config"
	"mc47/internal/geom"
)

// BenchmarkTenFliers has each player fly over new terrain of its own at a sprint's 22 blocks a second, with natural spawning on.
func BenchmarkTenFliers(b *testing.B) {
	const players, radius, blocksPerTick = 10, 2000, 1.09
	p := startParty(b, func(c *config.Config) { c.Seed, c.Gamemode = 3, config.Creative })
	p.Command("gamerule doMobSpawning true")
	var places, steps [players]geom.Vec
	for i := range players {
		z, x := math.Sincos(2 * math.Pi * float64(i) / players)
		places[i] = geom.Vec{X: math.Round(radius*x) + 0.5, Y: 200, Z: math.Round(radius*z) + 0.5}
		steps[i] = geom.Vec{X: x, Z: z}.Scale(blocksPerTick)
	}
	p.gather(places[:])
	due := 0.0 // a row of 21 for each 16 blocks along each axis
	for i, m := range p.members {
		m.step = steps[i]
		due += minute * (math.Abs(m.step.X) + math.Abs(m.step.Z)) / 16 * 21
	}
	for b.Loop() {
		s := p.playMinute()
		b.ReportMetric(100*float64(s.chunks)/due, "%-of-chunks-sent")
		b.ReportMetric(float64(s.teleports), "rollbacks")
	}
}

// BenchmarkNight is 20 players who stand far apart at midnight, among all the mobs that spawn around them.
func BenchmarkNight(b *testing.B) {
	const players, apart, warmUp = 20, 400, 200
	p := startParty(b, func(c *config.Config) {
		c.Seed = 47
		c.AllowFlight = true // a player stays where it is when a creeper takes its ground
	})
	var places [players]geom.Vec
	for i := range players {
		places[i] = geom.Vec{X: float64(i%5*apart) + 0.5, Y: 200, Z: float64(i/5*apart) + 0.5}
	}
	p.gather(places[:])
	p.Command("effect @a resistance 100000 4")
	for _, m := range p.members {
		cell := m.pos.Block()
		p.teleport(m, p.Zone().World.Surface(cell.X, cell.Z).Corner().Add(geom.Vec{X: 0.5, Z: 0.5}))
		m.stands = true
	}
	for _, command := range []string{"difficulty normal", "time set 18000", "gamerule doDaylightCycle false", "gamerule doMobSpawning true"} {
		p.Command("%s", command)
	}
	p.play(warmUp)
	for b.Loop() {
		p.playMinute()
	}
}
