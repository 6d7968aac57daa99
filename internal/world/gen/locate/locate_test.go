package locate

import (
	"slices"
	"strings"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/overworld"
)

func TestTheNearestBiomeIsFound(t *testing.T) {
	options, _ := overworld.ParseOptions("default", "")
	g, from := overworld.New(1, options, nil), geom.BlockPos{X: -70, Z: 900}
	const reach, coarseCell = 600, 8
	columns := g.Biomes().Columns(layer.Window{X: from.X - reach, Z: from.Z - reach, Width: 2 * reach, Length: 2 * reach})
	for _, name := range []string{"forest", "river", "deep_ocean", "beach"} {
		pos, err := Nearest(g, name, from)
		if err != nil || g.Shape(pos.Chunk()).Biomes()[pos.Z&15<<4|pos.X&15] != byte(biomesByName[name]) {
			t.Fatalf("%s: got %v, %v", name, pos, err)
		}
		found := geom.Sqrtf(float64(square(pos.X-from.X) + square(pos.Z-from.Z)))
		for i, id := range columns.Cells {
			other := geom.Sqrtf(float64(square(i%(2*reach)-reach) + square(i/(2*reach)-reach)))
			if id == int32(biomesByName[name]) && other < found-coarseCell {
				t.Fatalf("%s was found %v blocks away, and there is one at %v", name, found, other)
			}
		}
	}
}

func TestWhatCannotBeFoundIsNamed(t *testing.T) {
	for name, want := range map[string]string{"desert": "no desert within", "village": "no village within", "castle": `"castle" is no kind`} {
		_, err := Nearest(gen.Superflat(), name, geom.BlockPos{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestNamesCanBeTyped(t *testing.T) {
	for _, name := range []string{"extreme_hills_plus_m", "desert_hills", "mesa_bryce", "witch_hut"} {
		if !slices.Contains(Names(), name) {
			t.Errorf("%s is not among %v", name, Names())
		}
	}
}
