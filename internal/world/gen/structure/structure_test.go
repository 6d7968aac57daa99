package structure_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/flat"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/structure"
)

// terrace is a slab of 40 by 40 blocks with a villager on each. Only starts at an even x are built.
func terrace(site structure.Site) []*structure.Piece {
	if site.Chunk.X%2 != 0 {
		return nil
	}
	piece := structure.NewPiece("terrace", gen.Between(site.Chunk.Block(-10, site.SeaLevel, -10), site.Chunk.Block(29, site.SeaLevel, 29)))
	for pos := range geom.Cells(piece.Box.Min, piece.Box.Max) {
		piece.Set(pos, structure.Always.Of(block.Planks.With(0)))
		piece.Entities = append(piece.Entities, structure.Tagged{Pos: pos})
	}
	return []*structure.Piece{piece}
}

func villages() *flat.Generator {
	planner := structure.NewPlanner(structure.Layouts{structure.Village: terrace}, structure.NoSave{}, zap.NewNop())
	return flat.WithFeatures(gen.Superflat(), "village", 1, planner).(*flat.Generator)
}

func TestEachCellOfAPlanIsDrawnOnce(t *testing.T) {
	g := villages()
	plan, _ := g.Structures().Nearest(structure.Village, geom.ChunkPos{}, 100)
	pipeline, blocks, entities := gen.NewPipeline(g), 0, 0
	for pos := range plan.Chunk.Around(2) {
		made := pipeline.Make(pos)
		entities += len(made.Entities)
		for range made.Column.Section(0).Where(func(s block.State) bool { return s.Is(block.Planks) }) {
			blocks++
		}
	}
	if blocks != 40*40 || entities != 40*40 {
		t.Errorf("%d blocks and %d entities", blocks, entities)
	}
}

func TestNearestIsTheNearestThatIsBuilt(t *testing.T) {
	g := villages()
	all := structure.Land{Seed: 1, Biomes: layer.Uniform(biome.Plains)}.Villages(structure.RegionSize, 1)
	for x := int32(-100); x < 100; x += 7 {
		distance := func(pos geom.ChunkPos) int32 { return (pos.X-x)*(pos.X-x) + pos.Z*pos.Z }
		plan, found := g.Structures().Nearest(structure.Village, geom.ChunkPos{X: x}, 500)
		if !found || len(plan.Pieces) == 0 {
			t.Fatalf("none is built near %d", x)
		}
		for start := range all.Starts(geom.ChunkPos{X: -300, Z: -300}, geom.ChunkPos{X: 300, Z: 300}) {
			if start.Chunk.X%2 == 0 && distance(start.Chunk) < distance(plan.Chunk) {
				t.Errorf("from %d, %v is nearer than %v", x, start.Chunk, plan.Chunk)
			}
		}
	}
	_, found := g.Structures().Nearest(structure.Monument, geom.ChunkPos{}, 500)
	if found {
		t.Error("found a monument")
	}
}
