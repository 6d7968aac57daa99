package chunk_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/world/chunk"
)

func TestWhereFindsWhatALookAtEachCellDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	matches := func(state block.State) bool { return state%3 == 1 }
	for _, states := range []int{1, 2, 4, 16, 200, 1000} { // each width of an index
		var section chunk.Section
		var blocks [chunk.SectionCells]block.State
		var want []int
		for i := range blocks {
			blocks[i] = block.State(1 + random.IntN(states))
			if matches(blocks[i]) {
				want = append(want, i)
			}
		}
		section.SetBlocks(&blocks)
		got := slices.Collect(section.Where(matches))
		if !slices.Equal(got, want) {
			t.Errorf("among %d states it found %d cells, want %d others", states, len(got), len(want))
		}
	}
}
