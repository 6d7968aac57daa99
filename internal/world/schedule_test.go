package world_test

import (
	"fmt"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

func TestScheduledTicksRunByTimeThenPriorityThenAge(t *testing.T) {
	t.Parallel()
	w := activeChunk(t)
	var ran []int
	w.Behaviours[block.GoldBlock].ScheduledTick = func(pos geom.BlockPos, _ block.State) { ran = append(ran, pos.Y-midAir.Y) }
	for i, tick := range []struct{ delay, priority int }{{2, -3}, {1, 0}, {1, -1}, {1, 0}, {1, -3}} {
		pos := midAir.Add(0, i, 0)
		w.SetBlock(pos, gold)
		w.Schedule(pos, block.GoldBlock, tick.delay, tick.priority)
		w.Schedule(pos, block.GoldBlock, 1, -9) // dropped
	}
	w.Tick()
	expect.Equal(t, "first tick", ran, []int{4, 2, 1, 3})
	w.Tick()
	expect.Equal(t, "both ticks", ran, []int{4, 2, 1, 3, 0})
}

func TestTickIsDueOnlyFromItsTakingToItsStart(t *testing.T) {
	t.Parallel()
	w, second := activeChunk(t), midAir.Side(geom.Up)
	var due []bool
	w.Behaviours[block.GoldBlock].ScheduledTick = func(pos geom.BlockPos, _ block.State) {
		due = append(due, w.Due(second, block.GoldBlock))
		if pos == midAir {
			w.Schedule(second, block.GoldBlock, 1, 0) // a due tick does not stand in the way
		}
	}
	for _, pos := range []geom.BlockPos{midAir, second} {
		w.SetBlock(pos, gold)
		w.Schedule(pos, block.GoldBlock, 1, 0)
	}
	expect.Equal(t, "due while it waits", w.Due(second, block.GoldBlock), false)
	w.Tick()
	w.Tick()
	expect.Equal(t, "due during each run", due, []bool{true, false, false})
}

func TestLitAndUnlitFormsShareTheirTicks(t *testing.T) {
	t.Parallel()
	w := activeChunk(t)
	var ran []block.ID
	row := world.Behaviour{
		TicksAs:       block.UnlitRedstoneTorch,
		ScheduledTick: func(_ geom.BlockPos, state block.State) { ran = append(ran, state.ID()) },
	}
	w.Behaviours[block.RedstoneTorch], w.Behaviours[block.UnlitRedstoneTorch] = row, row
	w.Schedule(midAir, block.RedstoneTorch, 1, 0)
	w.Schedule(midAir, block.UnlitRedstoneTorch, 2, 0)
	w.SetBlock(midAir, block.UnlitRedstoneTorch.With(5))
	w.Tick()
	expect.Equal(t, "first tick", ran, []block.ID{block.UnlitRedstoneTorch})
	w.Tick()
	expect.Equal(t, "runs", len(ran), 1)
}

func TestBlockEventsRunInRoundsWithoutDuplicates(t *testing.T) {
	t.Parallel()
	w := activeChunk(t)
	w.SetBlock(midAir, gold)
	event := func(action uint8) world.BlockEvent {
		return world.BlockEvent{Pos: midAir, Block: block.GoldBlock, Action: action}
	}
	var log []string
	w.Behaviours[block.GoldBlock].Event = func(e world.BlockEvent) bool {
		log = append(log, fmt.Sprint("run ", e.Action))
		if e.Action == 1 {
			w.AddBlockEvent(event(2)) // its equal has been taken, and is no longer waiting
		}
		return e.Action != 3
	}
	for _, action := range []uint8{1, 2, 1, 3, 4} {
		w.AddBlockEvent(event(action))
	}
	w.CancelBlockEvent(event(4))
	w.AddBlockEvent(world.BlockEvent{Pos: midAir, Block: block.Stone})
	w.RunBlockEvents(func(e world.BlockEvent) { log = append(log, fmt.Sprint("show ", e.Action)) })
	expect.Equal(t, "events", log, []string{"run 1", "show 1", "run 2", "show 2", "run 3", "run 2", "show 2"})
}

func TestEndlessBlockEventsGoOnInNextTick(t *testing.T) {
	t.Parallel()
	w, shown := activeChunk(t), 0
	w.Behaviours[block.Air].Event = func(e world.BlockEvent) bool {
		w.AddBlockEvent(e)
		return true
	}
	w.AddBlockEvent(world.BlockEvent{Pos: midAir})
	for range 2 {
		w.Tick()
		w.RunBlockEvents(func(world.BlockEvent) { shown++ })
	}
	expect.Equal(t, "events", shown, 2*8192)
}

func TestClockOfTicksAndEventsAllocatesNothing(t *testing.T) {
	w, shown := activeChunk(t), 0
	w.SetBlock(midAir, gold)
	w.Behaviours[block.GoldBlock].Event = func(world.BlockEvent) bool { return true }
	w.Behaviours[block.GoldBlock].ScheduledTick = func(pos geom.BlockPos, _ block.State) {
		w.Schedule(pos, block.GoldBlock, 1, 0)
		w.AddBlockEvent(world.BlockEvent{Pos: pos, Block: block.GoldBlock})
	}
	w.Schedule(midAir, block.GoldBlock, 1, 0)
	allocations := testing.AllocsPerRun(100, func() {
		w.Tick()
		w.RunBlockEvents(func(world.BlockEvent) { shown++ })
	})
	expect.Equal(t, "allocations and events", []int{int(allocations), shown}, []int{0, 101})
}

type ticker func()

func (ticker) Saved() nbt.Compound { return nil }
func (tick ticker) Tick()          { tick() }

func TestBlockEntitiesTickInOrderOfMakingAndOnlyInActiveChunks(t *testing.T) {
	t.Parallel()
	w, log := activeChunk(t), ""
	late := midAir.Add(0, 2, 0)
	w.SetBlockEntity(midAir.Add(16, 0, 0), ticker(func() { log += "edge " }))
	w.SetBlockEntity(midAir.Add(0, 1, 0), ticker(func() { log += "first " }))
	w.SetBlockEntity(midAir, ticker(func() {
		log += "second "
		if w.BlockEntity(late) == nil {
			w.SetBlockEntity(late, ticker(func() { log += "late" }))
		}
	}))
	w.TickBlockEntities()
	w.TickBlockEntities()
	expect.Equal(t, "ticks", log, "first second first second late")
	var sent []geom.BlockPos
	for change := range w.TakeChanges() {
		sent = append(sent, change.Cells...)
	}
	expect.Equal(t, "cells sent", sent, []geom.BlockPos{late})
}

func TestABacklogOfTicksDelaysNoOtherChunk(t *testing.T) {
	t.Parallel()
	w, elsewhere := activeChunk(t), midAir.Add(16, 0, 0)
	w.Load(elsewhere.Chunk())
	ran := map[geom.ChunkPos]int{}
	w.Behaviours[block.Air].ScheduledTick = func(pos geom.BlockPos, _ block.State) { ran[pos.Chunk()]++ }
	for pos := range geom.Cells(geom.BlockPos{Y: 100}, geom.BlockPos{X: 9, Y: 124, Z: 9}) {
		w.Schedule(pos, block.Air, 1, 0)
	}
	w.Schedule(elsewhere, block.Air, 2, 0)
	w.Tick()
	w.Tick()
	expect.Equal(t, "ticks after two", ran, map[geom.ChunkPos]int{midAir.Chunk(): 2000, elsewhere.Chunk(): 1})
	w.Tick()
	expect.Equal(t, "ticks of the backlog", ran[midAir.Chunk()], 2500)
}
