package script_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/examples"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// BenchmarkListener fires the game's own hook, at a listener that reads a field, calls a method and writes a field.
func BenchmarkListener(b *testing.B) {
	inGo := api.Plugin{Name: "p", Start: func(s *api.Server) error {
		s.OnChat(func(e *api.ChatEvent) { e.Cancelled = e.Text == "spam" && !e.Player.Operator() })
		return nil
	}}
	b.Run("go", func(b *testing.B) { fireChat(b, servertest.StartWith(b, []api.Plugin{inGo})) })
	b.Run("script", func(b *testing.B) {
		env := servertest.Start(b)
		starting("server.onChat(e => { e.cancelled = e.text === 'spam' && !e.player.operator() })").write(b, env.Config.Dir)
		env.Restart()
		fireChat(b, env)
	})
}

func fireChat(b *testing.B, env *servertest.Env) {
	env.Join("Ann", geom.Vec{Y: 4})
	b.ReportAllocs()
	env.Server.Between(func(g *play.Game) {
		event := play.ChatEvent{Session: g.Sessions()[0], Text: "spam"}
		for b.Loop() {
			if !g.Main().Events.Chat.Fire(event).Cancelled {
				b.Error("the listener has not run")
			}
		}
	})
}

// BenchmarkReload reloads the practice plugin under two players, and reports what each reload leaves on the heap.
func BenchmarkReload(b *testing.B) {
	dir := b.TempDir()
	expect.NoError(b, os.CopyFS(filepath.Join(dir, "plugins"), examples.Scripts))
	s := apitest.StartWith(b, apitest.Options{Dir: dir})
	ann, bob := s.Join("Ann"), s.Join("Bob")
	reload := func() {
		expect.Contains(b, "the reply", s.Command("plugin reload practice"), "Reloaded")
		s.Ticks(2)
		ann.Say("/queue sword")
		bob.Say("/queue sword")
		s.Until(40, func() bool { return ann.Mode() == "survival" })
		s.Ticks(20) // past the limit on chat
	}
	for range 10 {
		reload()
	}
	before := liveHeap()
	for b.Loop() {
		reload()
	}
	after := liveHeap()
	b.ReportMetric(after/1024, "heap-KiB")
	b.ReportMetric((after-before)/float64(b.N), "kept-B/op")
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools and weak pointers take two
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
