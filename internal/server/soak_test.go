package server_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"go.uber.org/zap"

	"mc47/internal/atlas"
	"mc47/internal/behaviour"
	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/play"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

var (
	soakTime  = flag.Duration("soak", 0, "the game time of TestBotsRoamAllDimensions, on default terrain; without it, 8 s on a flat world")
	soakSeed  = flag.Uint64("soak-seed", 1, "the seed of its world and its bots")
	soakRules = flag.String("soak-rules", "vanilla", "its setting `rules`")
)

const (
	roamers     = 10
	heapSamples = 20
	// Each roamer sets out for another dimension this often, in ticks, or in a short run four times.
	travelPeriod = 1800
)

// deeds counts what the roamers have really done.
type deeds struct {
	Arrivals                               map[int32]int // by dimension
	Hurts, Placed, Broken, Deaths, Credits int
}

func TestBotsRoamAllDimensions(t *testing.T) {
	skipIfShort(t)
	ticks, long := 160, *soakTime > 0
	env := servertest.Start(t, func(c *config.Config) {
		c.Seed, c.Difficulty, c.ViewDistance, c.Rules = int64(*soakSeed), 2, 3, *soakRules
		if long {
			ticks, c.Generator, c.ViewDistance = int(*soakTime/client.TickLength), "default", servertest.ViewDistance
		}
	})
	env.Command("gamerule doMobSpawning true")
	done := &deeds{Arrivals: map[int32]int{}}
	env.Server.Between(func(g *play.Game) { done.listenTo(g.Main()) })
	var all []*roamer
	for i := range roamers {
		r := &roamer{Client: client.New(), t: t, env: env, done: done, dice: rand.New(rand.NewPCG(*soakSeed, uint64(i))), trips: i}
		r.link = env.Connect(fmt.Sprint("Roamer", i))
		all = append(all, r)
		env.Command("gamemode %d %s", i%3/2, r.link.Name) // every third is creative
		for _, r := range all {
			r.tick()
		}
		env.AwaitPosted()
	}

	var heap []float64
	period := min(travelPeriod, ticks/4)
	for tick := 1; tick <= ticks; tick++ {
		env.Tick()
		for i, r := range all {
			r.tick()
			if (tick+i*period/roamers)%period == 0 {
				r.setOut()
			}
		}
		env.AwaitPosted()
		if tick%(ticks/heapSamples) == 0 {
			expectNoErrorLogged(t, env)
			if long {
				heap = append(heap, liveMegabytes())
				t.Logf("%v: %.0f MB, %+v", time.Duration(tick)*client.TickLength, heap[len(heap)-1], *done)
			}
		}
	}
	env.Stop()
	expectNoErrorLogged(t, env)
	if len(done.Arrivals) < len(world.Dimensions) || min(done.Hurts, done.Placed, done.Broken, done.Credits) == 0 {
		t.Errorf("the roamers have left something out: %+v", *done)
	}
	if long {
		expectFlat(t, heap)
	}
	report, err := atlas.Check(t.Context(), env.Config.WorldDir(), func(int, int) {})
	expect.NoError(t, err)
	expect.Equal(t, "the damage", fmt.Sprint(report.Damage), "[]")
}

func (d *deeds) listenTo(r *play.Realm) {
	r.Events.Damage.On(func(e *entity.DamageEvent) {
		if e.By != nil && e.By.Player != nil {
			d.Hurts++
		}
	})
	r.Events.Place.On(func(*behaviour.PlaceEvent) { d.Placed++ })
	r.Events.Break.On(func(*behaviour.BreakEvent) { d.Broken++ })
}

// expectNoErrorLogged also empties the log. A panic in a handler is an error there.
func expectNoErrorLogged(t *testing.T, env *servertest.Env) {
	for _, line := range env.TakeComplaints(zap.ErrorLevel) {
		t.Fatalf("the log has an error: %s %v", line.Message, line.ContextMap())
	}
}

// liveMegabytes are those of the server and its clients together.
func liveMegabytes() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// expectFlat compares the last quarter of the run with the second, by when the caches have filled.
func expectFlat(t *testing.T, heap []float64) {
	const quarter, allowed = heapSamples / 4, 1.25
	median := func(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
	early, late := median(heap[quarter:2*quarter]), median(heap[len(heap)-quarter:])
	if late > early*allowed {
		t.Errorf("memory has grown from %.0f MB to %.0f MB", early, late)
	}
}
