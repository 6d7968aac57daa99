package path

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// rubble is level ground with blocks strewn in and above it.
type rubble map[geom.BlockPos]block.State

func (r rubble) Block(pos geom.BlockPos) block.State {
	state, placed := r[pos]
	if !placed && pos.Y < 10 {
		return block.Stone.With(0)
	}
	return state
}

func (rubble) BlocksVersion(geom.BlockPos, int) uint64 { return 0 }

func TestEndingASearchEarlyChangesNoPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	cell := func() geom.BlockPos {
		return geom.BlockPos{X: random.IntN(21) - 10, Y: 5 + random.IntN(11), Z: random.IntN(21) - 10}
	}
	states := []block.State{0, 0, block.Stone.With(0), block.Stone.With(0), block.Water.With(0), block.Lava.With(0), block.Fence.With(0)}
	var early, whole int
	for range 400 {
		blocks := rubble{}
		for range random.IntN(300) {
			blocks[cell()] = states[random.IntN(len(states))]
		}
		walker := Walker{Width: 1 + random.IntN(2), Height: 1 + random.IntN(2), Range: 16, SafeFall: 3, AvoidsWater: random.IntN(2) == 0}
		asked := question{walker, geom.BlockPos{Y: 10}, cell()}
		bounded, plain := NewFinder(blocks), NewFinder(blocks)
		got, want := bounded.search(nil, asked, MaxNodes, patience), plain.search(nil, asked, MaxNodes, MaxNodes)
		if !slices.Equal(got, want) {
			t.Fatalf("%+v: the path is %v, want %v", asked, got, want)
		}
		early, whole = early+bounded.Expanded, whole+plain.Expanded
	}
	if 2*early > whole {
		t.Errorf("it expanded %d nodes of %d, want under half", early, whole)
	}
}
