package event_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/event"
)

// BenchmarkFire has an event of a move's size. The baseline only reads its flag.
// A rule that runs in every tick asks Heard first, as here, which spares it the copies.
func BenchmarkFire(b *testing.B) {
	type move struct {
		from, to  [3]float64
		cancelled bool
	}
	run := func(name string, hook *event.Hook[move]) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				e := move{from: [3]float64{2}, to: [3]float64{1}}
				if hook != nil && hook.Heard() {
					e = hook.Fire(e)
				}
				if e.cancelled {
					b.Fatal("nobody cancels")
				}
			}
		})
	}
	heard := event.NewHook[move](zap.NewNop())
	heard.On(func(*move) {})
	run("no hook", nil)
	run("no listener", event.NewHook[move](zap.NewNop()))
	run("one listener", heard)
}
