package behaviour_test

import (
	"fmt"
	"testing"

	"mc47/internal/block"
	"mc47/internal/servertest"
)

func TestBoneMealGrowsEachTreeAndHugeMushroom(t *testing.T) {
	for _, c := range []struct {
		seedling, ground string
		side             int
		trunk            block.State
	}{
		{"sapling 0", "grass", 1, block.Log.With(0)}, {"sapling 1", "grass", 1, block.Log.With(1)},
		{"sapling 3", "grass", 1, block.Log.With(3)}, {"sapling 4", "grass", 1, block.Log2.With(0)},
		{"sapling 1", "grass", 2, block.Log.With(1)}, {"sapling 3", "grass", 2, block.Log.With(3)},
		{"brown_mushroom", "mycelium", 1, block.BrownMushroomBlock.With(10)}, {"red_mushroom", "mycelium", 1, block.RedMushroomBlock.With(10)},
	} {
		t.Run(fmt.Sprint(c.seedling, " by ", c.side), func(t *testing.T) {
			s := servertest.NewSite(t, "creative")
			foot := servertest.Cell(8, 4, 11)
			far := foot.Add(c.side-1, 0, c.side-1)
			s.Run("setblock 8 3 11 "+c.ground, fmt.Sprintf("fill 8 4 11 %d 4 %d %s", far.X, far.Z, c.seedling))
			s.Hold("dye 1 15")
			for try := 0; try < 60 && s.Read(foot)[0] != c.trunk; try++ {
				s.ClickTop(foot)
			}
			for _, cell := range servertest.Cells(foot, far.Add(0, 1, 0)) {
				s.Expect(cell, c.trunk)
			}
		})
	}
}

func TestSandNearUnloadedChunksLandsAtOnce(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setworldspawn 8 4 -200") // and with it the spawn chunks
	s.Wait(110)
	z := 16*servertest.ViewDistance + 8
	s.Run(fmt.Sprintf("setblock 8 100 %d sand 1", z))
	for range 3 {
		s.Tick()
	}
	s.Expect(servertest.Cell(8, 4, z), block.Sand.With(1))
}
