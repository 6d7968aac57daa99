package mob_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/hugepage"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// timeTicks reports how long the game takes for a tick, from its packets to its saving. The sockets and the clients are left out.
func timeTicks(b *testing.B, env *servertest.Env, warmUp int, before func(tick int)) {
	go hugepage.Keep(b.Context(), time.Tick(50*time.Millisecond)) // as the program does
	var began time.Time
	var took []time.Duration
	env.Zone().Realm.Events.PhaseEnded.On(func(ended *play.Phase) {
		switch *ended {
		case play.PhaseLoading:
			began = time.Now()
		case play.PhaseSaving:
			took = append(took, time.Since(began))
		}
	})
	tick := 0
	for ; tick < warmUp || b.Loop(); tick++ {
		before(tick)
		env.Tick()
	}
	took = took[warmUp:]
	slices.Sort(took)
	mobs := len(slices.Collect(env.Zone().Level.Mobs()))
	var total time.Duration
	for _, one := range took {
		total += one
	}
	b.ReportMetric(float64(total)/float64(len(took)), "ns/op")
	b.ReportMetric(float64(mobs), "mobs")
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}

func midnight(b *testing.B, tweaks ...servertest.Tweak) *servertest.Env {
	env := servertest.Start(b, tweaks...)
	for _, command := range []string{"difficulty normal", "time set 18000", "gamerule doDaylightCycle false"} {
		env.Command("%s", command)
	}
	return env
}

// spawnSquare adds side by side mobs, some way apart.
func spawnSquare(env *servertest.Env, kind *entity.Kind, side int, apart float64) {
	for i := range side * side {
		at := geom.Vec{X: float64(i%side-side/2) * apart, Y: 4, Z: float64(i/side-side/2) * apart}
		mob.Spawn(env.Zone().Level, kind, at.Add(geom.Vec{X: 0.1, Z: 0.1})).Base().SetPersistent(true)
	}
}

// BenchmarkSiege is 400 zombies around a player whom they cannot reach, so that every search fails.
func BenchmarkSiege(b *testing.B) {
	env := midnight(b)
	env.Command("fill 0 4 0 0 7 0 stone")
	env.Join("A", geom.Vec{X: 0.5, Y: 8, Z: 0.5})
	spawnSquare(env, mob.ZombieKind, 20, 2)
	timeTicks(b, env, 200, func(int) {})
}

// BenchmarkCrowdedPen is cows in a pen of 4 by 4 blocks. Four times as many should cost four times as much.
func BenchmarkCrowdedPen(b *testing.B) {
	for _, side := range []int{20, 40} {
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			env := midnight(b)
			env.Join("A", geom.Vec{X: 8.5, Y: 4, Z: 8.5})
			env.Command("fill -3 3 -3 2 9 2 glass 0 hollow")
			spawnSquare(env, mob.CowKind, side, 3/float64(side))
			timeTicks(b, env, 20, func(int) {})
		})
	}
}

// BenchmarkScattered is animals and monsters all over a view. Ten times as many should cost ten times as much.
func BenchmarkScattered(b *testing.B) {
	for _, count := range []int{400, 4000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			env := midnight(b, func(c *config.Config) { c.ViewDistance, c.Gamemode = 10, config.Creative })
			env.Join("A", geom.Vec{X: 8.5, Y: 4, Z: 8.5})
			level := env.Zone().Level
			kinds := []*entity.Kind{mob.CowKind, mob.SheepKind, mob.ZombieKind, mob.CreeperKind}
			for i := range count {
				at := geom.Vec{X: level.Rand.Float64()*240 - 112, Y: 4, Z: level.Rand.Float64()*240 - 112}
				mob.Spawn(level, kinds[i%len(kinds)], at).Base().SetPersistent(true)
			}
			timeTicks(b, env, 100, func(int) {})
		})
	}
}
