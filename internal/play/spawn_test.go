package play_test

import (
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/servertest"
)

func TestNewPlayersStartNearTheSpawn(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.ViewDistance = 3 })
	env.Command("setworldspawn 100 70 -100")
	a, places := env.Connect("A"), map[geom.Vec]bool{}
	for range 12 {
		if d := a.Pos.Sub(geom.Vec{X: 100, Y: 4, Z: -100}); max(d.X, -d.X, d.Z, -d.Z) > 4.5 || d.Y != 0 {
			t.Errorf("a life began at %v, not on the ground within 5 blocks", a.Pos)
		}
		places[a.Pos] = true
		a.DieAndRespawn()
	}
	if len(places) < 6 {
		t.Errorf("12 lives began at only %v", places)
	}
}

func TestAdventureWorldHasNoSpawnOffset(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Gamemode = config.Adventure })
	env.Command("setworldspawn 100 2 -100")
	expect.Equal(t, "the first position", env.Connect("A").Pos, geom.Vec{X: 100.5, Y: 4, Z: -99.5})
}
