package world_test

import (
	"fmt"
	"math"
	"os"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
)

// midAir is in the middle of the one chunk that activeChunk makes active.
var midAir = geom.BlockPos{X: 8, Y: 100, Z: 8}

func activeChunk(t *testing.T) bare {
	t.Helper()
	w := open(t, t.TempDir(), "flat")
	for pos := range midAir.Chunk().Around(1) {
		w.Hold(pos)
	}
	finish(w)
	return w
}

// logUpdates notes the offset from midAir and the cause of each update that a kind of block gets.
func logUpdates(w bare, id block.ID) *[]string {
	log := new([]string)
	w.Behaviours[id].NeighbourChanged = func(pos geom.BlockPos, _ block.State, by block.ID) {
		*log = append(*log, fmt.Sprint(pos.X-midAir.X, pos.Y-midAir.Y, pos.Z-midAir.Z, " ", by.With(0).Kind().Name))
	}
	return log
}

func TestWriteUpdatesNeighboursInOrderWithOldBlockAsCause(t *testing.T) {
	t.Parallel()
	w := activeChunk(t)
	log := logUpdates(w, block.Air)
	w.SetBlockQuietly(midAir, block.Stone.With(0))
	expect.Equal(t, "updates of a quiet write", *log, nil)
	w.SetBlock(midAir, gold)
	expect.Equal(t, "updates", *log, []string{"-1 0 0 stone", "1 0 0 stone", "0 -1 0 stone", "0 1 0 stone", "0 0 -1 stone", "0 0 1 stone"})

	*log = nil
	w.NotifyNeighboursExcept(midAir, block.Dirt, geom.East)
	expect.Equal(t, "all but east", *log, []string{"-1 0 0 dirt", "0 -1 0 dirt", "0 1 0 dirt", "0 0 -1 dirt", "0 0 1 dirt"})

	*log = nil
	w.NotifyWide(midAir, block.Dirt)
	expect.Equal(t, "wide updates, less six to the gold", len(*log), 30)
	expect.Equal(t, "the first and the last", []string{(*log)[0], (*log)[29]}, []string{"-1 -1 0 dirt", "1 0 1 dirt"})
}

func TestReadableBlockUpdatesComparatorsThroughConductors(t *testing.T) {
	t.Parallel()
	w := activeChunk(t)
	comparator := block.UnpoweredComparator.With(0)
	w.SetBlock(midAir.Add(1, 0, 0), comparator)
	w.SetBlock(midAir.Add(0, 0, -1), gold)
	w.SetBlock(midAir.Add(0, 0, -2), comparator)
	w.SetBlock(midAir.Add(0, 0, 1), block.Glass.With(0))
	w.SetBlock(midAir.Add(0, 0, 2), comparator)
	log := logUpdates(w, block.UnpoweredComparator)
	w.Behaviours[block.Cake].HasSignal = true
	w.SetBlock(midAir, block.Cake.With(0))
	expect.Equal(t, "updates", *log, []string{"1 0 0 air", "0 0 -2 cake", "1 0 0 cake"})
}

func TestUnseenWriteHasItsReactionsAndIsNotSent(t *testing.T) {
	t.Parallel()
	w, added := activeChunk(t), 0
	w.Behaviours[block.GoldBlock].Added = func(geom.BlockPos, block.State) { added++ }
	w.SetBlockUnseen(midAir, gold)
	w.SetBlockUnseen(midAir, block.GoldBlock.With(1))
	expect.Equal(t, "arrivals", added, 1)
	for change := range w.TakeChanges() {
		t.Errorf("clients are sent %v", change)
	}
}

// chain has midAir update itself a number of times, each from within the last.
func chain(w bare, length int) (ran, deepest *int) {
	ran, deepest = new(int), new(int)
	depth := 0
	w.Behaviours[block.Air].NeighbourChanged = func(pos geom.BlockPos, _ block.State, by block.ID) {
		*ran++
		depth++
		*deepest = max(*deepest, depth)
		if *ran < length {
			w.Notify(pos, by)
		}
		depth--
	}
	w.Notify(midAir, block.Air)
	return ran, deepest
}

func TestDeepUpdatesAreLimitedAndNoneIsLost(t *testing.T) {
	t.Parallel()
	ran, deepest := chain(activeChunk(t), 100_000)
	expect.Equal(t, "updates", *ran, 100_000)
	expect.Equal(t, "depth", *deepest, 4096)
}

func TestLongestChainOfUpdatesGoesOnInNextTick(t *testing.T) {
	t.Parallel()
	const length = 200_000
	w := activeChunk(t)
	ran, _ := chain(w, length)
	if *ran == length {
		t.Error("nothing limits the updates of one tick")
	}
	w.Tick()
	expect.Equal(t, "updates", *ran, length)
}

func TestPostponedUpdatesAreSavedAndRunOnce(t *testing.T) {
	t.Parallel()
	w := activeChunk(t)
	chain(w, math.MaxInt)
	for _, want := range [][]string{{"0 0 0 air"}, nil} {
		w.PutChunks()
		w.folder.PutLevel(w.LevelDat())
		expect.NoError(t, w.commit())
		copied := t.TempDir()
		expect.NoError(t, os.CopyFS(copied, os.DirFS(w.folder.Dir())))
		w = open(t, copied, "flat")
		log := logUpdates(w, block.Air)
		w.Load(midAir.Chunk())
		w.Tick()
		expect.Equal(t, "updates after a restart", *log, want)
	}
}
