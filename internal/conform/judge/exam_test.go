package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

func mustPass(t *testing.T, p *peer, delay func() int) []report.Result {
	t.Helper()
	results, err := examine(t, p, delay)
	if err != nil || len(with(report.Failed, results)) > 0 {
		t.Fatalf("%v\n%s", err, printed(results))
	}
	return results
}

func TestModelPassesStandingStill(t *testing.T) {
	t.Parallel()
	results := mustPass(t, &peer{}, oneTick)
	if skipped := with(report.Skipped, results); !slices.Equal(skipped, []string{"action-on-change"}) {
		t.Errorf("skipped %v, want only the rule that needs a key", skipped)
	}
}

func TestModelPassesOnAnyNetwork(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 2))
			jitterAndStalls := func() int {
				if random.IntN(150) == 0 {
					return random.IntN(120)
				}
				return random.IntN(1 + 4*int(seed))
			}
			// A slow frame is followed by the ticks that it missed.
			frame := 1 + 3*int(seed)
			inBursts := func(tick int) int { return frame * (1 - min(tick%frame, 1)) }
			mustPass(t, &peer{steer: person(seed), runs: inBursts}, jitterAndStalls)
		})
	}
}

func TestMovesTooSmallToReportRaiseNothing(t *testing.T) {
	t.Parallel()
	ticks := 0
	mustPass(t, &peer{steer: func(p *peer) client.Input {
		ticks++
		keys := physics.Keys{Sneak: true, Left: ticks%2 == 0, Right: ticks%2 == 1, Forward: ticks%37 == 0}
		return client.Input{Keys: keys, Look: &geom.Look{Yaw: p.Player.Yaw + 1.3}}
	}}, oneTick)
}

func TestMouseMayMoveBeforeARelativeTeleport(t *testing.T) {
	t.Parallel()
	mustPass(t, &peer{hear: on(func(p *peer, in *packet.Teleport) packet.Packet {
		p.Player.Yaw += 3.75
		return in
	})}, oneTick)
}

func TestSilenceEndsTheExam(t *testing.T) {
	t.Parallel()
	mute := &peer{speak: func(*peer, packet.Packet) []packet.Packet { return nil }}
	if _, err := examine(t, mute, oneTick); err == nil || err.Error() != "it sent nothing for 15s" {
		t.Errorf("got %v", err)
	}
}

// A bot with rounding errors all along also sprints much too fast for a while.
func TestTheWorstFaultComesFirstAndToleranceHidesOnlyRounding(t *testing.T) {
	t.Parallel()
	rough := func(sprints bool, tolerance float64) []report.Result {
		ticks := 0
		results, err := examine(t, &peer{tolerance: tolerance, steer: holding(physics.Keys{Forward: true}, func(p *physics.Player) {
			ticks++
			p.Motion.Z *= 1 + 1e-7
			if sprints && ticks == 380 {
				p.Motion.Z += 0.6
			}
		})}, oneTick)
		check(t, err)
		return results
	}
	expect.Equal(t, "with rounding", fmt.Sprint(with(report.Failed, rough(false, Exact))), "[explained-by-keys]")
	expect.Equal(t, "within the tolerance", fmt.Sprint(with(report.Failed, rough(false, 1e-6))), "[]")
	for _, tolerance := range []float64{Exact, 1e-6} {
		results := rough(true, tolerance)
		keys := results[len(results)-1]
		if keys.Status != report.Failed || keys.Weight < 0.4 || !strings.HasPrefix(keys.Detail[0], "tick 379") {
			t.Errorf("within %v, got\n%s", tolerance, printed(results))
		}
	}
}
