package api_test

import (
	"fmt"
	"runtime"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// listening has the listeners of a small game, which each new arena has to be given.
func listening(s *api.Server) {
	s.OnChat(func(*api.ChatEvent) {})
	s.OnBreak(func(*api.BreakEvent) {})
	s.OnDamage(func(*api.DamageEvent) {})
	s.OnDeath(func(*api.DeathEvent) {})
	s.OnMove(func(*api.MoveEvent) {})
}

// BenchmarkNewArena makes and drops one, beside the baseline of building its floor anew.
// The hole that is dug lets sky light down through the void, which is the costliest edit of one block.
func BenchmarkNewArena(b *testing.B) {
	s := apitest.Start(b, pluginOf(listening)).API()
	template := platform(b, s)
	lo, hi := arenaFloor.Add(-20, 0, -20), arenaFloor.Add(20, 0, 20)
	run := func(name string, from *api.Template, use func(*api.World) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				w := must(s.NewArena(from))
				expect.NoError(b, use(w))
				w.Drop()
			}
		})
	}
	run("clone", template, func(*api.World) error { return nil })
	run("clone-and-dig", template, func(w *api.World) error { return w.SetBlock(arenaFloor, air) })
	run("rebuild", nil, func(w *api.World) error { return w.Fill(lo, hi, stone) })
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // which empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkArenaMemory reports what stays of an arena that had a player, a listener, a timer, an edit and an entity.
// Run it with -benchtime 10000x.
func BenchmarkArenaMemory(b *testing.B) {
	server := apitest.Start(b, pluginOf(listening))
	server.Join("A")
	s := server.API()
	template := platform(b, s)
	play := func() {
		w := must(s.NewArena(template))
		w.OnChat(func(*api.ChatEvent) {})
		w.Every(1, func() {})
		expect.NoError(b, w.SetBlock(arenaFloor.Add(5, 0, 5), air))
		must(w.Summon("Pig", api.Vec{X: 3, Y: 64}, ""))
		expect.NoError(b, s.Player("A").Teleport(w.Spawn()))
		server.Tick()
		w.Drop()
		server.Tick()
	}
	for range 200 {
		play()
	}
	before := liveHeap()
	for b.Loop() {
		play()
	}
	b.ReportMetric((liveHeap()-before)/1024, "KB-grown")
}

// BenchmarkIdleArenas is a tick with arenas that nobody is in, beside one with none.
func BenchmarkIdleArenas(b *testing.B) {
	for _, count := range []int{0, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			env := servertest.StartWith(b, []api.Plugin{pluginOf(func(s *api.Server) {
				listening(s)
				template := platform(b, s)
				for range count {
					must(must(s.NewArena(template)).Block(arenaFloor))
				}
			})})
			env.Server.Between(func(g *play.Game) {
				b.ReportAllocs()
				for b.Loop() {
					g.Step()
					g.Flush()
				}
			})
		})
	}
}
