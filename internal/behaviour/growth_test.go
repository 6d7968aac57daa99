package behaviour_test

import (
	"math"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/servertest"
)

// randomTicks runs until each block has had some number of random ticks on average.
func randomTicks(s *servertest.Site, each int) {
	const speed, ticksEach = 256, 16
	s.Command("gamerule randomTickSpeed %d", speed)
	s.Command("tick step %d", each*ticksEach)
	s.Run("gamerule randomTickSpeed 0")
	s.Tick()
}

// expectShare allows three standard deviations around a chance.
func expectShare(s *servertest.Site, what string, got, of int, chance float64) {
	s.T.Helper()
	want, deviation := float64(of)*chance, math.Sqrt(float64(of)*chance*(1-chance))
	if math.Abs(float64(got)-want) > 3*deviation {
		s.T.Errorf("%s: %d of %d, want %.0f ± %.0f", what, got, of, want, 3*deviation)
	}
}

// plant sets a block on a grid of 12 by 12 around the builder.
func plant(s *servertest.Site, state block.State, y, spacing int) (cells []geom.BlockPos) {
	for cell := range geom.Cells(servertest.Cell(-6, y, -6), servertest.Cell(5, y, 5)) {
		cells = append(cells, servertest.Cell(9+cell.X*spacing, y, 9+cell.Z*spacing))
		s.Set(cells[len(cells)-1], state)
	}
	return cells
}

func TestWheatRipensAtVanillasRate(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("fill -30 3 16 45 3 24 farmland", "fill -30 3 20 45 3 20 water", "fill -30 3 30 45 3 30 farmland", "fill -29 4 30 44 4 30 wheat")
	s.Run("fill -29 3 16 45 3 24 farmland 7 replace farmland")
	s.Run("fill -29 4 18 44 4 18 wheat", "fill -29 4 22 44 4 22 wheat")
	wet := append(servertest.Cells(servertest.Cell(-29, 4, 18), servertest.Cell(44, 4, 18)), servertest.Cells(servertest.Cell(-29, 4, 22), servertest.Cell(44, 4, 22))...)
	dry := servertest.Cells(servertest.Cell(-29, 4, 30), servertest.Cell(44, 4, 30))
	ages := func(cells []geom.BlockPos) (sum int) {
		for _, state := range s.Read(cells...) {
			sum += state.Meta()
		}
		return sum
	}

	// A row amid wet farmland advances on one random tick in 3, and on a dry strip on one in 11.
	randomTicks(s, 9)
	expectShare(s, "steps on wet farmland", ages(wet), 4096*9*len(wet), 1.0/4096/3)
	expectShare(s, "steps on dry farmland", ages(dry), 4096*9*len(dry), 1.0/4096/11)
	randomTicks(s, 60)
	if got := ages(wet); got != 7*len(wet) {
		t.Errorf("the ages add up to %d, so not all %d plants are ripe", got, len(wet))
	}
	if s.Read(servertest.Cell(-30, 3, 30))[0].Is(block.Farmland) {
		t.Error("dry farmland without a crop has lasted")
	}
	s.Expect(servertest.Cell(-30, 3, 16), block.Farmland.With(7))
}

func TestSaplingsBecomeTreesAtVanillasRate(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	saplings := plant(s, block.Sapling.With(2), 4, 6)
	randomTicks(s, 12)
	steps := 12.0 / 7 // a tree takes two, each on one random tick in 7
	expectShare(s, "trees", s.Count(saplings, block.Log), len(saplings), 1-math.Exp(-steps)*(1+steps))

	foot := saplings[slices.Index(s.Read(saplings...), block.Log.With(2))]
	if leaves := s.Count(servertest.Cells(foot.Add(-2, 1, -2), foot.Add(2, 8, 2)), block.Leaves); leaves < 30 {
		t.Errorf("the tree has %d leaves", leaves)
	}
}

func TestSaplingsNeedRoomAndDarkOakNeedsFour(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setblock 0 4 20 sapling", "setblock 0 6 20 glass", "setblock 10 4 20 sapling 5", "fill 20 4 20 21 4 21 sapling 5")
	randomTicks(s, 80)
	s.Expect(servertest.Cell(0, 4, 20), block.Sapling.With(8))
	s.Expect(servertest.Cell(10, 4, 20), block.Sapling.With(13))
	if logs := s.Count(servertest.Cells(servertest.Cell(20, 4, 20), servertest.Cell(21, 4, 21)), block.Log2); logs != 4 {
		t.Errorf("the dark oak stands on %d logs", logs)
	}
}

func TestLeavesDecayOnceTheirLogIsGone(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("gamerule doTileDrops false", "fill -4 9 16 4 11 24 leaves", "setblock 0 10 20 log")
	s.Run("fill 16 10 20 21 10 20 leaves 8", "setblock 16 10 20 log") // suspect, but four of them are near a log
	s.Run("setblock 30 10 20 leaves 12")                              // placed by a player
	crown := servertest.Cells(servertest.Cell(-4, 9, 16), servertest.Cell(4, 11, 24))
	randomTicks(s, 12)
	if left := s.Count(crown, block.Leaves); left != len(crown)-1 {
		t.Fatalf("only %d leaves are left, though nothing disturbed them", left)
	}
	s.Expect(servertest.Cell(19, 10, 20), block.Leaves.With(0))
	if !s.Read(servertest.Cell(20, 10, 20))[0].IsLeaves() {
		t.Error("leaves four steps from a log have decayed")
	}
	s.Expect(servertest.Cell(21, 10, 20), 0)
	s.Expect(servertest.Cell(30, 10, 20), block.Leaves.With(12))

	s.Run("setblock 0 10 20 air")
	randomTicks(s, 1)
	expectShare(s, "leaves left", s.Count(crown, block.Leaves), len(crown)-1, math.Exp(-1))
}

func TestGrassSpreadsAtVanillasRateAndDiesInTheDark(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	holes := plant(s, block.Dirt.With(0), 3, 3)
	s.Run("setblock 40 4 40 stone", "setblock 42 3 40 dirt 1", "setblock 44 4 40 stone_slab")
	randomTicks(s, 1)
	// Each of 8 neighbours tries 4 of the 45 cells around it.
	expectShare(s, "bare cells", s.Count(holes, block.Dirt), len(holes), math.Exp(-8*4.0/45))
	randomTicks(s, 15)
	s.Expect(servertest.Cell(40, 3, 40), block.Dirt.With(0))
	s.Expect(servertest.Cell(42, 3, 40), block.Dirt.With(1))
	s.Expect(servertest.Cell(44, 3, 40), block.Grass.With(0))
}

func TestFireBurnsOutAtVanillasRate(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setblock 40 3 40 netherrack", "setblock 40 4 40 fire")
	fires := plant(s, block.Fire.With(0), 4, 3)
	// By now a fire has had 12 ticks. It is out if 4 of the first 11 aged it, each with a chance of 1/3.
	s.Wait(430)
	expectShare(s, "fires out", s.Count(fires, block.Air), len(fires), 0.527)
	s.Wait(1500)
	if left := s.Count(append(fires, servertest.Cell(40, 4, 40)), block.Fire); left != 1 {
		t.Errorf("%d fires are left, want only the one on netherrack", left)
	}
}

func TestFireEatsWoodUnlessTheRuleOrRainStopsIt(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	pile := servertest.Cells(servertest.Cell(20, 4, 20), servertest.Cell(23, 5, 23))
	s.Run("gamerule doFireTick false", "fill 20 4 20 23 5 23 planks", "fill 19 4 20 19 4 23 fire")
	s.Wait(500)
	if left := s.Count(pile, block.Planks); left != len(pile) {
		t.Errorf("%d planks are left without doFireTick", left)
	}
	s.Run("gamerule doFireTick true", "fill 19 4 20 19 4 23 air", "fill 19 4 20 19 4 23 fire")
	s.Wait(3000)
	if left := s.Count(pile, block.Planks); left > len(pile)/2 {
		t.Errorf("%d of %d planks are left", left, len(pile))
	}
	s.Run("weather rain")
	s.Wait(100)
	s.Run("setblock 0 4 20 fire")
	s.Wait(40)
	s.Expect(servertest.Cell(0, 4, 20), 0)
}

func TestOtherPlantsGrowAndIceMelts(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("fill -48 3 -48 63 3 10 stone") // less grass, for speed
	s.Run("setblock 0 3 20 water", "setblock 1 4 20 reeds", "setblock 4 3 20 sand", "setblock 4 4 20 cactus",
		"setblock 8 3 20 soul_sand", "setblock 8 4 20 nether_wart", "setblock 12 4 21 log 3", "setblock 12 4 20 cocoa",
		"setblock 0 3 22 farmland", "setblock 0 4 22 melon_stem 7", "setblock 0 3 24 water",
		"setblock 20 3 20 ice", "setblock 20 4 20 glowstone", "setblock 21 4 20 snow_layer", "setblock 30 3 20 ice", "setblock 31 4 20 snow_layer")
	randomTicks(s, 120)
	for what, n := range map[string][2]int{
		"reeds":  {s.Count(servertest.Cells(servertest.Cell(1, 4, 20), servertest.Cell(1, 9, 20)), block.Reeds), 3},
		"cactus": {s.Count(servertest.Cells(servertest.Cell(4, 4, 20), servertest.Cell(4, 9, 20)), block.Cactus), 3},
		"melons": {s.Count(servertest.Cells(servertest.Cell(-1, 4, 21), servertest.Cell(1, 4, 23)), block.MelonBlock), 1},
	} {
		if n[0] != n[1] {
			t.Errorf("%d %s, want %d", n[0], what, n[1])
		}
	}
	s.Expect(servertest.Cell(8, 4, 20), block.NetherWart.With(3))
	s.Expect(servertest.Cell(12, 4, 20), block.Cocoa.With(8))
	s.Expect(servertest.Cell(20, 3, 20), block.Water.With(0))
	s.Expect(servertest.Cell(21, 4, 20), 0)
	s.Expect(servertest.Cell(30, 3, 20), block.Ice.With(0))
	s.Expect(servertest.Cell(31, 4, 20), block.SnowLayer.With(0))
}

func TestFarmingByHand(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	soil, crop := servertest.Cell(8, 3, 10), servertest.Cell(8, 4, 10)
	s.Hold("wooden_hoe")
	s.ClickTop(soil)
	s.Hold("wheat_seeds")
	s.ClickTop(soil)
	s.Hold("dye 4 15")
	for range 4 {
		s.ClickTop(crop)
	}
	s.Expect(crop, block.Wheat.With(7))

	for _, y := range []float64{6.5, 4.1} {
		s.Builder.Move(geom.Vec{X: 8.5, Y: y, Z: 10.5}, false)
	}
	s.Builder.Move(geom.Vec{X: 8.5, Y: 4, Z: 10.5}, true)
	s.Tick()
	if !slices.ContainsFunc(s.Dropped(), func(stack item.Stack) bool { return stack.ID == item.Wheat }) {
		t.Errorf("trampling dropped %v", s.Dropped())
	}
	s.Expect(soil, block.Dirt.With(0))
}
