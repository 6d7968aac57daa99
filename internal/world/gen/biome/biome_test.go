package biome

import (
	"testing"

	"mc47/internal/geom"
	golden "mc47/internal/world/gen/goldentest"
)

func TestTemperatureFallsWithHeight(t *testing.T) {
	for _, c := range golden.Load[struct {
		Fixed []struct {
			geom.BlockPos
			Temperature float32
		}
	}](t, "noise.json").Fixed {
		golden.Same(t, "temperature", ExtremeHills.Biome().TemperatureAt(c.BlockPos), c.Temperature)
	}
}
