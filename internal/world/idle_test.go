package world_test

import (
	"testing"

	"mc47/internal/geom"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

func TestChunksLeftBehindDoNotPileUp(t *testing.T) {
	e := servertest.Start(t)
	p := e.Join("A", onTheGround)
	e.Command("setblock 40 9 40 stone")
	loadedChunks := func() (count int) {
		e.Server.Between(func(g *play.Game) { count = g.Home().World.LoadedChunks() })
		return count
	}
	inUse := loadedChunks()
	for hop := 1; hop <= 20; hop++ {
		p.Teleport(onTheGround.Add(geom.Vec{X: 1000 * float64(hop)}))
		count := loadedChunks()
		if count > 3*inUse+256 {
			t.Fatalf("%d chunks are loaded after %d teleports, with %d in use", count, hop, inUse)
		}
	}
	checkMentions(t, e.Command("setblock 40 9 40 dirt 0 keep"), "couldn't be placed")
}
