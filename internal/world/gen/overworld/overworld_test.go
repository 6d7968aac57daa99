package overworld

import (
	"strings"
	"testing"

	"mc47/internal/geom"
	golden "mc47/internal/world/gen/goldentest"
)

func TestBadSettingsAreNamed(t *testing.T) {
	for text, cause := range map[string]string{
		`3;7,2*3,2;1`:                   "not a JSON object",
		`{"seaLevel":"high"}`:           "SeaLevel",
		`{"biomeSize":1000000}`:         "biomeSize is 1000000",
		`{"waterLakeChance":0}`:         "waterLakeChance is 0",
		`{"coalCount":2000000000}`:      "coalCount is 2000000000",
		`{"dirtSize":1.5}`:              "dirtSize is not a whole number",
		`{"lapisSpread":0}`:             "lapisSpread is 0",
		`{"mainNoiseScaleX":0,"x":[1]}`: "mainNoiseScaleX is 0",
	} {
		_, err := ParseOptions(Customized, text)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error with %q", text, err, cause)
		}
	}
}

// Whatever settings are accepted make a world.
func FuzzOptions(f *testing.F) {
	for _, text := range []string{
		"", "null", `{"seaLevel":256,"useLavaOceans":true}`, `{"seaLevel":0,"fixedBiome":35,"biomeSize":0,"riverSize":0}`,
		`{"stretchY":0,"baseSize":1e30,"biomeDepthOffset":-2,"biomeDepthWeight":0}`, `{"stretchY":-12,"dirtSize":0}`,
		`{"baseSize":25,"stretchY":50,"fixedBiome":19,"waterLakeChance":1,"lavaLakeChance":10,"goldMinHeight":256}`,
	} {
		f.Add(text, int32(0))
	}
	f.Add(`{"dirtSize":64,"dirtCount":256,"dirtMaxHeight":60}`, int32(-1_874_999))
	f.Fuzz(func(t *testing.T, text string, x int32) {
		options, err := ParseOptions(Customized, text)
		if err != nil {
			return
		}
		g, pos := New(1, options, nil), geom.ChunkPos{X: x % 1_875_000}
		area, _ := golden.NewArea(pos, g.Shape)
		g.Populate(pos, area)
		area.Patches()
	})
}

// scattered visits many biomes.
func scattered(i int) geom.ChunkPos { return geom.ChunkPos{X: int32(i%32) * 13, Z: int32(i/32) * 13} }

func BenchmarkShape(b *testing.B) {
	g := generator(b, golden.Case{Seed: 513649004321866851})
	for i := 0; b.Loop(); i++ {
		g.Shape(scattered(i))
	}
}

func BenchmarkPopulate(b *testing.B) {
	g := generator(b, golden.Case{Seed: 513649004321866851})
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		area, _ := golden.NewArea(scattered(i), g.Shape)
		b.StartTimer()
		g.Populate(scattered(i), area)
		area.Patches()
	}
}
