package play_test

import (
	"fmt"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// BenchmarkCommitOfPlayers is what an autosave takes of its tick for each player, with half a full inventory.
func BenchmarkCommitOfPlayers(b *testing.B) {
	const players = 50
	env := servertest.Start(b, func(c *config.Config) { c.MaxPlayers = players })
	for i := range players {
		env.Connect(fmt.Sprint("P", i))
	}
	for range 18 {
		env.Command("give @a iron_sword")
		env.Tick()
	}
	env.Command("save-off")
	least := time.Hour
	for b.Loop() {
		env.Server.Between(func(g *play.Game) {
			began := time.Now()
			g.Commit()
			least = min(least, time.Since(began))
		})
	}
	b.ReportMetric(least.Seconds()*1e6/players, "µs/player")
}
