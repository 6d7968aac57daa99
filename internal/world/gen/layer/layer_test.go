package layer

import (
	"testing"

	golden "mc47/internal/world/gen/goldentest"
)

func TestEveryLayerIsVanillas(t *testing.T) {
	var layers []Layer
	for _, c := range golden.Load[[]struct {
		golden.Case
		Layer, Wide string
		X, Z        int
		Grid        []int32
	}](t, "layers.json.gz") {
		if c.Layer == "1" {
			options, s := Options{BiomeSize: 4, RiverSize: 4}, stack{seed: c.Seed}
			if c.Type == "largeBiomes" {
				options.BiomeSize = 6
			}
			s.build(options)
			layers = s.layers
			layers = append(layers, New(c.Seed, options).Columns)
		}
		what := c.Name() + ", layer " + c.Layer
		golden.SameList(t, what, layers[0](Window{c.X, c.Z, 24, 24}).Cells, c.Grid)
		golden.Same(t, what, golden.Hash(layers[0](Window{c.X - 116, c.Z - 116, 256, 256}).Cells), c.Wide)
		layers = layers[1:]
	}
}
