package world_test

import (
	"math"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/world"
)

func TestEachCellGetsRandomTicksAtVanillasRate(t *testing.T) {
	t.Parallel()
	w, ticked := open(t, t.TempDir(), "flat"), map[geom.BlockPos]int{}
	w.Behaviours[block.GoldBlock].RandomTick = func(pos geom.BlockPos, _ block.State) { ticked[pos]++ }
	home, other := geom.ChunkPos{X: -1}, geom.ChunkPos{X: -2}
	for pos := range home.Around(1) {
		w.Hold(pos)
	}
	finish(w)
	fill := func(from, to int, state block.State) {
		lo, hi := home.Block(0, from, 0), home.Block(15, to, 15)
		w.Bulk(lo, hi, func() {
			for pos := range geom.Cells(lo, hi) {
				w.SetBlock(pos, state)
			}
		})
	}
	fill(10, 29, gold)
	w.Watch(other)
	w.Watch(home)
	w.Unwatch(other)
	finish(w)
	fill(10, 14, diamond)
	fill(250, 255, gold)

	w.Rules[world.RandomTickSpeed] = "100"
	for range 4096 {
		w.Tick()
	}
	expect.Equal(t, "cells that were ticked", len(ticked), (15+6)*256)
	var mean, variance float64
	for pos, times := range ticked {
		if w.Block(pos) != gold {
			t.Fatalf("%v at %v was ticked", w.Block(pos), pos)
		}
		mean += float64(times) / float64(len(ticked))
		variance += float64((times-100)*(times-100)) / float64(len(ticked))
	}
	if math.Abs(mean-100) > 1 || math.Abs(variance-100) > 10 {
		t.Errorf("ticks per cell have mean %.1f and variance %.1f; by pure chance both are 100", mean, variance)
	}
}

func TestSettledCellsTickAgainAfterAChangeNearby(t *testing.T) {
	t.Parallel()
	for _, whileSifting := range []bool{false, true} {
		w, ticked := open(t, t.TempDir(), "flat"), map[geom.BlockPos]bool{}
		w.Behaviours[block.Grass].RandomTick = func(pos geom.BlockPos, _ block.State) { ticked[pos] = true }
		w.Behaviours[block.Grass].Settled = func(*world.Area, geom.BlockPos, block.State) bool { return true }
		w.Rules[world.RandomTickSpeed] = "4096"
		home := geom.ChunkPos{}
		for pos := range home.Around(1) {
			w.Hold(pos)
		}
		finish(w)
		if whileSifting { // unlike a plain, this takes a worker
			w.SetBlock(home.Block(8, 20, 8), gold)
		}
		w.Watch(home)
		w.Tick()
		expect.Equal(t, "settled cells that were ticked", len(ticked), 0)

		w.SetBlock(geom.BlockPos{X: 16, Y: 6, Z: 8}, gold)
		finish(w)
		for range 20 {
			w.Tick()
		}
		expect.Equal(t, "cells that were ticked", len(ticked), 3*7)
		expect.Equal(t, "the farthest is among them", ticked[geom.BlockPos{X: 13, Y: 3, Z: 11}], true)
	}
}
