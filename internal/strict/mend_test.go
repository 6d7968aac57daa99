package strict_test

import (
	"math/rand/v2"
	"testing"

	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

func TestTrackerMends(t *testing.T) {
	t.Parallel()
	for name, shows := range map[string]func(b *bench, viewer *rig.Player) bool{
		"invisible after a teleport": func(b *bench, viewer *rig.Player) bool {
			b.Join("B", origin.Add(geom.Vec{X: 200}), rig.Link{})
			for wait := range 2 { // with and without a tracker pass in the same tick
				b.Command("tp A 0.5 4 0.5")
				b.Command("tp B 200.5 4 0.5")
				b.Ticks(20 + wait)
				b.Command("tp B 3.5 4 0.5")
				b.Ticks(10)
				if len(viewer.Client.Others.All()) == 0 {
					return true
				}
			}
			return false
		},
		"no head yaw at spawn": func(b *bench, viewer *rig.Player) bool {
			viewer.Input.Look = &geom.Look{Yaw: 90}
			b.Ticks(5)
			return b.Join("B", origin.Add(geom.Vec{X: 3}), rig.Link{}).Client.Others.All()[0].HeadYaw != 90
		},
		"offset from the baseline": offsetFromBaseline,
	} {
		for part, want := range map[config.Part]bool{config.Auto: true, config.On: false} {
			t.Run(name+"/"+part.String(), func(t *testing.T) {
				t.Parallel()
				b := start(t, "vanilla", func(c *config.Config) { c.MendTracker = part })
				if got := shows(b, b.Join("A", origin, rig.Link{})); got != want {
					t.Errorf("the fault shows: %v", got)
				}
			})
		}
	}
}

// offsetFromBaseline has a player creep and hop about, while its viewer keeps coming back into range.
func offsetFromBaseline(b *bench, viewer *rig.Player) bool {
	p, random := b.Join("B", origin, rig.Link{}), rand.New(rand.NewPCG(*seed, 0))
	p.Steer = func() client.Input {
		in := client.Input{Look: &geom.Look{Yaw: p.Client.Player.Yaw + 7}}
		in.Forward, in.Sneak, in.Jump = true, random.IntN(3) > 0, random.IntN(20) == 0
		return in
	}
	compared := 0
	for tick := range 400 {
		if tick%40 == 0 {
			b.Command("tp A %d 4 0", 45*(tick/40%2))
		}
		var baseline geom.Vec
		b.with(p, func(s *play.Session) { baseline, _ = s.Baseline() })
		b.Tick() // the viewer now reads what was sent up to then
		if seen := viewer.Client.Others.Get(p.Client.Entity); seen != nil {
			compared++
			if seen.Wire != packet.FixedOf(baseline) {
				return true
			}
		}
	}
	return compared < 100
}
