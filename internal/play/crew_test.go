package play_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/play"
	"mc47/internal/server"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

// saboteur is a level's natural spawning, which is the first of a zone's tick.
type saboteur struct {
	entity.Population
	act func()
}

func (s saboteur) Tick(time.Time) { s.act() }

func TestAPanicInAnyRealmEndsInASaveOfAll(t *testing.T) {
	at, gold := geom.BlockPos{Y: 10}, block.GoldBlock.With(0)
	for crashing := range 2 {
		cfg := config.Default()
		cfg.Dir, cfg.Listen, cfg.Generator = t.TempDir(), "127.0.0.1:0", "flat"
		open := func(g *play.Game) []*play.Zone {
			other, err := g.OpenSave("other", world.Options{Generator: "flat"})
			expect.NoError(t, err)
			return []*play.Zone{g.Home(), other.Home()}
		}
		first, err := server.Start(cfg, zap.NewNop())
		expect.NoError(t, err)
		first.Between(func(g *play.Game) {
			g.UseGoroutines(2)
			zones, crashed := open(g), make(chan struct{})
			sabotage := func(z *play.Zone, act func()) {
				z.World.Load(at.Chunk())
				population := z.Level.Population
				z.Level.Population = saboteur{population, func() {
					z.Level.Population = population
					act()
				}}
			}
			sabotage(zones[crashing], func() {
				defer close(crashed)
				panic("a bug")
			})
			sabotage(zones[1-crashing], func() {
				<-crashed // so the two are on different goroutines
				zones[1-crashing].World.SetBlock(at, gold)
			})
		})
		expect.Contains(t, "the error", fmt.Sprint(first.Wait()), "the game crashed: a bug")

		next, err := server.Start(cfg, zap.NewNop())
		expect.NoError(t, err)
		var saved block.State
		next.Between(func(g *play.Game) { saved = open(g)[1-crashing].World.Load(at.Chunk()).Block(at.X, at.Y, at.Z) })
		expect.NoError(t, next.Close())
		expect.Equal(t, "the block that the other realm set after the panic", saved, gold)
	}
}

// BenchmarkTwoBusyRealms gives each of two saves a player among 1,500 villagers. Spells in turn and in
// parallel alternate, and the medians of their ticks are reported, without sockets and clients.
func BenchmarkTwoBusyRealms(b *testing.B) {
	env := servertest.Start(b)
	var zones []*play.Zone
	env.Server.Between(func(g *play.Game) {
		other, err := g.OpenSave("other", world.Options{Generator: "flat"})
		expect.NoError(b, err)
		env.Server.Plugins().Commands.Run(builderIn(other.Home()), "gamerule doMobSpawning false")
		zones = []*play.Zone{g.Home(), other.Home()}
	})
	env.Join("A", servertest.Here)
	away := env.Join("B", servertest.Here)
	moveTo(env, away, zones[1], servertest.Here)
	away.Settle()
	const spell = 20 // ticks; with each change, a realm has to be fetched from the other core's cache
	var began time.Time
	var took [2][]time.Duration
	tick := 0
	env.Server.Between(func(g *play.Game) {
		for _, z := range zones {
			for i := range 1500 {
				env.Server.Plugins().Commands.Run(builderIn(z), fmt.Sprintf("summon Villager %d 4 %d", i%40-20, i/40-20))
			}
			expect.Equal(b, "the villagers are there", z.Level.Count() > 1500, true)
		}
		g.Main().Events.PhaseEnded.On(func(ended *play.Phase) {
			switch *ended {
			case play.PhaseLoading:
				g.LimitGoroutines(1 + tick/spell%2)
				began = time.Now()
			case play.PhaseSaving:
				took[tick/spell%2] = append(took[tick/spell%2], time.Since(began))
				tick++
			}
		})
	})
	env.Ticks(40)
	took = [2][]time.Duration{}
	for b.Loop() {
		env.Ticks(2)
	}
	median := func(all []time.Duration) float64 {
		return slices.Sorted(slices.Values(all))[len(all)/2].Seconds() * 1000
	}
	b.ReportMetric(median(took[0]), "ms/tick-in-turn")
	b.ReportMetric(median(took[1]), "ms/tick-in-parallel")
	b.ReportMetric(median(took[1])/median(took[0]), "parallel/turn")
}
