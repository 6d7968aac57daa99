package entity_test

import (
	"testing"

	"mc47/internal/servertest"
)

// BenchmarkStands times a tick of 500 stands. Those that stand on the ground are the baseline for markers.
func BenchmarkStands(b *testing.B) {
	for _, tags := range []string{"{}", "{Marker:1,NoGravity:1,Invisible:1}"} {
		b.Run(tags, func(b *testing.B) {
			env := servertest.Start(b)
			env.Join("A", servertest.Faraway)
			for i := range 500 {
				env.Command("summon ArmorStand %d 4 %d %s", i%25, i/25, tags)
			}
			level := env.Zone().Level
			for b.Loop() {
				level.Tick()
			}
		})
	}
}
