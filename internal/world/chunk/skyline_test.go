package chunk

import (
	"math/rand/v2"
	"testing"

	"mc47/internal/block"
)

func TestSkylineHasOnlyAirAboveIt(t *testing.T) {
	random, column := rand.New(rand.NewPCG(1, 2)), new(Column)
	kept, anything := column.Skyline(), func(block.State) bool { return true }
	for range 2000 {
		x, y, z := random.IntN(32)-16, random.IntN(Height), random.IntN(32)-16
		column.SetBlock(x, y, z, block.Stone.With(0))
		kept.Include(x, y, z)
	}
	if kept != column.Skyline() {
		t.Error("a skyline that has followed the writes differs from a new one")
	}
	for i := range 16 * 16 {
		got, want := kept.At(i&15, i>>4), max(column.Top(i&15, i>>4, anything), 1)
		if got != want {
			t.Fatalf("the skyline at %d, %d is %d, want %d", i&15, i>>4, got, want)
		}
	}
}
