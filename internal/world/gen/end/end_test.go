package end

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/terrain"
)

func TestBareChunksAreVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Density](t, "density.json.gz") {
		for n := 0; want.Type == "end" && n < 9; n++ {
			nodes := New(want.Seed).density(want.Pos()).Nodes[n/3][n%3]
			golden.SameList(t, want.Name()+", density", nodes[:], want.Density[n*terrain.MaxRows:][:terrain.MaxRows])
		}
	}
	for _, want := range golden.Load[[]golden.Chunk](t, "chunks.json") {
		if want.Type != "end" {
			continue
		}
		column := New(want.Seed).Shape(want.Pos())
		golden.Same(t, want.Name(), golden.HashColumn(column), want.Stone)
	}
}

func TestTheEndHasOneDragonAndCrystalsOnPillars(t *testing.T) {
	g, counts := New(1), map[nbt.String]int{}
	for pos := range (geom.ChunkPos{}).Around(3) {
		area, bare := golden.NewArea(pos, g.Shape)
		g.Populate(pos, area)
		for dx, row := range area.Patches() {
			for dz, patch := range row {
				for _, saved := range gen.Merge(bare[dx][dz], patch).Entities {
					id, _ := nbt.Get[nbt.String](saved, "id")
					counts[id]++
					at := nbt.Items[nbt.Double](saved, "Pos")
					under := bare[dx][dz].Block(geom.Floor(float64(at[0])), int(at[1])-1, geom.Floor(float64(at[2])))
					if id == "EnderCrystal" && !under.Is(block.Obsidian) {
						t.Errorf("the crystal at %v is over %s", at, under.Kind().Name)
					}
				}
			}
		}
	}
	if counts["EnderDragon"] != 1 || counts["EnderCrystal"] < 3 {
		t.Errorf("got %v", counts)
	}
}
