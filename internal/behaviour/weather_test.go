package behaviour_test

import (
	"math"
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// countAround counts the blocks of a kind on one level of the four chunks around the origin.
func countAround(env *servertest.Env, y int, matches func(block.State) bool) (count int) {
	w := env.Zone().World
	for cell := range geom.Cells(servertest.Cell(-16, y, -16), servertest.Cell(15, y, 15)) {
		if matches(w.Block(cell)) {
			count++
		}
	}
	return count
}

// inBiome has a player in a flat world of a biome, without random ticks.
func inBiome(t *testing.T, biome string) *servertest.Env {
	env := servertest.StartParallel(t, func(c *config.Config) { c.GeneratorSettings = "3;7,2*3,2;" + biome + ";" })
	env.Command("gamerule randomTickSpeed 0")
	env.Join("A", geom.Vec{X: 20.5, Y: 4, Z: 0.5})
	return env
}

func TestColdFreezesShoresAndRainBringsSnow(t *testing.T) {
	env := inBiome(t, "12")
	env.Command("weather clear 9999")
	env.Command("fill -16 3 -16 -1 3 15 water")
	env.Command("tick step 1600")
	ice := countAround(env, 3, block.Ice.Matches)
	if ice < 15 || ice > 60 { // 92 cells of shore, each visited with a chance of a third
		t.Errorf("%d blocks of ice", ice)
	}
	expect.Equal(t, "the middle", env.Zone().World.Block(servertest.Cell(-8, 3, 0)).IsWater(), true)
	expect.Equal(t, "snow while dry", countAround(env, 4, block.SnowLayer.Matches), 0)

	env.Command("setblock 8 3 8 glowstone")
	env.Command("weather rain 9999")
	env.Command("tick step 1620")
	snow := countAround(env, 4, block.SnowLayer.Matches)
	if snow < 110 || snow > 200 { // about 470 cells of dark ground
		t.Errorf("%d layers of snow", snow)
	}
	expect.Equal(t, "thin layers", countAround(env, 4, func(s block.State) bool { return s == block.SnowLayer.With(0) }), snow)
	for cell := range geom.Cells(servertest.Cell(6, 4, 6), servertest.Cell(10, 4, 10)) {
		expect.Equal(t, "by the lamp", env.Zone().World.Block(cell), block.State(0))
	}
}

func TestRainFillsCauldronsButNotInTheDesert(t *testing.T) {
	for biome, fills := range map[string]bool{"1": true, "2": false, "12": false} {
		t.Run(biome, func(t *testing.T) {
			env := inBiome(t, biome)
			env.Command("fill -16 4 -16 15 4 15 cauldron")
			env.Command("weather rain 9999")
			env.Command("tick step 1600")
			filled := countAround(env, 4, func(s block.State) bool { return s.Meta() > 0 })
			if fills != (filled > 0) || filled > 40 { // 20 are due
				t.Errorf("%d cauldrons have water", filled)
			}
			expect.Equal(t, "ice", countAround(env, 3, block.Ice.Matches), 0)
		})
	}
}

func TestStormsStrikeOnceInAHundredThousand(t *testing.T) {
	env := inBiome(t, "1")
	w := env.Zone().World
	draw := func() (targets int) {
		for range 200_000 {
			for surface := range w.StormTargets() {
				expect.Equal(t, "height", surface.Y, 4)
				targets++
			}
		}
		return targets
	}
	env.Command("weather rain 9999")
	env.Command("tick step 100")
	expect.Equal(t, "targets in the rain", draw(), 0)
	env.Command("weather thunder 9999")
	env.Command("tick step 100")
	side := 2*env.Config.ViewDistance + 1
	got, due := float64(draw()), float64(2*side*side)
	if math.Abs(got-due) > 4*math.Sqrt(due) {
		t.Errorf("%v targets, where %v are due", got, due)
	}
}

func TestVinesAndMushroomsSpread(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("fill 0 4 0 0 12 0 stone", "setblock 0 8 1 vine 4", "fill -15 3 -15 -5 3 -5 mycelium", "setblock -10 4 -10 red_mushroom",
		"setblock 14 3 14 mycelium", "setblock 14 4 14 brown_mushroom", "gamerule randomTickSpeed 4096", "tick step 600", "gamerule randomTickSpeed 0")
	s.Expect(servertest.Cell(0, 4, 1), block.Vine.With(4))
	w, around := s.Zone().World, 0
	for cell := range geom.Cells(servertest.Cell(-3, 4, -3), servertest.Cell(3, 14, 3)) {
		if !w.Block(cell).Is(block.Vine) {
			continue
		}
		expect.Equal(t, "a vine's distance from the pillar", max(cell.X, -cell.X)+max(cell.Z, -cell.Z), 1)
		if cell.Z != 1 {
			around++
		}
	}
	if around == 0 {
		t.Error("no vine has wrapped round the pillar")
	}
	red := countAround(s.Env, 4, block.RedMushroom.Matches)
	if red < 5 || red > 25 {
		t.Errorf("%d red mushrooms on the mycelium", red)
	}
	expect.Equal(t, "brown mushrooms amid lit grass", countAround(s.Env, 4, block.BrownMushroom.Matches), 1)
}
func TestLightningChangesItsVictims(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("difficulty normal", `summon Pig 20 4 8 {NoAI:1,CustomName:"Babe"}`, "summon Villager 22 4 10 {NoAI:1}", "summon Creeper 18 4 10 {NoAI:1}",
		"summon Pig 25 4 8 {NoAI:1}", "summon LightningBolt 20 4 10")
	s.Tick()
	servertest.One[*packet.SpawnLightning](s.Builder)
	s.ExpectReplies(
		[2]string{`testfor @e[type=PigZombie,name=Babe] {NoAI:1b,Equipment:[{id:"minecraft:golden_sword"}]}`, "Found"},
		[2]string{"testfor @e[type=Witch]", "Found"},
		[2]string{"testfor @e[type=Creeper] {powered:1b}", "Found"},
	)
	kinds := map[string]int{}
	for _, e := range s.Zone().Level.Entities() {
		kinds[e.Kind.Name]++
	}
	expect.Equal(t, "who is left", kinds, map[string]int{entity.PlayerKind.Name: 2, "PigZombie": 1, "Witch": 1, "Creeper": 1, "Pig": 1})
	s.Expect(servertest.Cell(20, 4, 10), block.Fire.With(0))
}
