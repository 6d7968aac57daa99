package random_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"mc47/internal/geom"
	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/random"
)

func TestDrawsAreJavas(t *testing.T) {
	for _, c := range golden.Load[struct {
		Random []struct {
			golden.Case
			Draws [][]json.RawMessage
			State uint64
		}
	}](t, "noise.json").Random {
		r := random.New(c.Seed)
		for _, draw := range c.Draws {
			var first float64
			_ = json.Unmarshal(draw[1], &first) // a Long is text
			switch string(draw[0]) {
			case `"I"`:
				golden.Same(t, "Intn", fmt.Sprint(r.Intn(int(first))), string(draw[2]))
			case `"F"`:
				golden.Same(t, "Float", float64(r.Float()), first)
			case `"D"`:
				golden.Same(t, "Double", r.Double(), first)
			case `"L"`:
				golden.Same(t, "Long", fmt.Sprint(r.Long()), strings.Trim(string(draw[1]), `"`))
			default:
				golden.Same(t, "Heads", r.Heads(), first == 1)
			}
		}
		golden.Same(t, "state", r.State(), c.State)
	}
}

func TestChunksHaveVanillasSeeds(t *testing.T) {
	for _, c := range golden.Load[struct {
		Streams []struct {
			golden.Case
			Surface, Caves, Population int64 `json:",string"`
		}
	}](t, "noise.json").Streams {
		golden.Same(t, "surface", random.GridSeed(c.CX, c.CZ), c.Surface)
		golden.Same(t, "caves", random.SeedsOf(c.Seed).Caves(c.Pos()), c.Caves)
		golden.Same(t, "population", random.SeedsOf(c.Seed).Population(c.Pos()), c.Population)
	}
}

func TestTheSineTableIsVanillas(t *testing.T) {
	table := make([]float32, 1<<16)
	for i := range table {
		table[i] = geom.Sin((float32(i) + 0.5) * math.Pi * 2 / (1 << 16))
	}
	golden.Same(t, "hash", golden.Hash(table), golden.Load[struct{ SineTable string }](t, "noise.json").SineTable)
}

// With the large bounds, Intn often has to draw again.
func TestSkipEqualsDrawing(t *testing.T) {
	for _, n := range []int{1, 5, 16, 100_000_007, 1_500_000_000} {
		for count := range 257 {
			skipped, drawn := random.New(int64(count)), random.New(int64(count))
			skipped.Skip(count, n)
			for range count {
				drawn.Intn(n)
			}
			if skipped.State() != drawn.State() {
				t.Fatalf("Skip(%d, %d) ends elsewhere", count, n)
			}
		}
	}
}
