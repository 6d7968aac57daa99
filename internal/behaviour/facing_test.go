package behaviour_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/servertest"
)

func TestOnlyAPlayerMakesAFurnaceFaceAWall(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Set(workCell.Side(geom.North), block.Stone.With(0))
	for _, id := range []block.ID{block.Furnace, block.Dispenser, block.Dropper} {
		s.Set(workCell, id.With(int(geom.North)))
		s.Expect(workCell, id.With(int(geom.South)))
		s.Set(workCell, 0)
		s.Hold(id.With(0).Kind().Name)
		s.ClickTop(workCell.Side(geom.Down))
		s.Expect(workCell, id.With(int(geom.North)))
		s.Set(workCell, 0)
	}
}
