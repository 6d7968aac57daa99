package flat

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/structure"
)

// beacon is a plan of one block.
func beacon(site structure.Site) []*structure.Piece {
	pos := site.Chunk.Block(8, 100, 8)
	piece := structure.NewPiece("beacon", gen.Between(pos, pos))
	piece.Set(pos, structure.Always.Of(block.Beacon.With(0)))
	return []*structure.Piece{piece}
}

var planner = structure.NewPlanner(
	structure.Layouts{structure.Village: beacon, structure.Mineshaft: beacon, structure.Stronghold: beacon}, structure.NoSave{}, zap.NewNop())

func forest(t testing.TB, biome string) gen.Generator {
	bare, err := gen.Flat("3;bedrock,59*stone,3*dirt,grass;" + biome)
	if err != nil {
		t.Fatal(err)
	}
	return bare
}

func TestOnlyTheNamedFeaturesAreMade(t *testing.T) {
	signs := []block.ID{block.Beacon, block.Water, block.Lava, block.CoalOre}
	for list, want := range map[string]block.ID{
		"Village(distance=9 x=y)": block.Beacon, "lake,nonsense": block.Water, "lava_lake": block.Lava, "decoration": block.CoalOre,
	} {
		pipeline, found := gen.NewPipeline(WithFeatures(forest(t, "1"), list, 1, planner)), map[block.ID]bool{}
		for pos := range (geom.ChunkPos{}).Around(3) {
			column := pipeline.Make(pos).Column
			for i := range chunk.Sections {
				for n := 0; column.Section(i) != nil && n < len(column.Section(i).Palette()); n++ {
					found[column.Section(i).Palette()[n].ID()] = true
				}
			}
		}
		for _, sign := range signs {
			if found[sign] != (sign == want) {
				t.Errorf("%s: has %s: %v", list, sign.With(0).Kind().Name, found[sign])
			}
		}
	}
}

func TestAWorldWithoutFeaturesStaysCheap(t *testing.T) {
	for _, g := range []gen.Generator{
		WithFeatures(gen.Superflat(), "", 1, planner), WithFeatures(gen.Superflat(), "village", 1, nil),
	} {
		if g.ShapeStage() != gen.Lit {
			t.Error("it would be populated")
		}
	}
}

func FuzzFeatures(f *testing.F) {
	f.Add("village(size=99999999999 distance=-1),biome_1(distance=nan),mineshaft(chance=inf),lake,lava_lake,dungeon,decoration", "4")
	f.Add("stronghold(count=1e9 distance=1e300 spread=0),oceanmonument(spacing=1 separation=99),decoration((", "200")
	f.Fuzz(func(t *testing.T, list, biome string) {
		gen.NewPipeline(WithFeatures(forest(t, biome), list, 1, planner)).Make(geom.ChunkPos{X: 100})
	})
}
