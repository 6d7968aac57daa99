package world

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// maxBlockEvents ends a tick's rounds of events, so that blocks which keep adding
// them cannot stop the game. Those that are waiting then run in the next tick.
const maxBlockEvents = 1 << 16

// BlockEvent is something that a block does after the tick's changes have been
// sent, and that clients animate: a piston's move, a lid, a note.
type BlockEvent struct {
	Pos           geom.BlockPos
	Block         block.ID
	Action, Param uint8
}

type blockEvents struct {
	waiting, running []BlockEvent
	isWaiting        map[BlockEvent]bool
}

// AddBlockEvent queues an event, unless an equal one is waiting.
func (w *World) AddBlockEvent(event BlockEvent) {
	events := &w.blockEvents
	if events.isWaiting[event] {
		return
	}
	if events.isWaiting == nil {
		events.isWaiting = map[BlockEvent]bool{}
	}
	events.isWaiting[event] = true
	events.waiting = append(events.waiting, event)
}

// CancelBlockEvent takes back an event that is waiting.
func (w *World) CancelBlockEvent(event BlockEvent) {
	events := &w.blockEvents
	if events.isWaiting[event] {
		delete(events.isWaiting, event)
		events.waiting = slices.DeleteFunc(events.waiting, func(other BlockEvent) bool { return other == event })
	}
}

// RunBlockEvents runs the waiting events, then those that they have added, until
// none is left. show follows each one that its block has carried out.
func (w *World) RunBlockEvents(show func(BlockEvent)) {
	events := &w.blockEvents
	for run := 0; len(events.waiting) > 0 && run < maxBlockEvents; run += len(events.running) {
		events.running, events.waiting = events.waiting, events.running[:0]
		clear(events.isWaiting)
		for _, event := range events.running {
			state := w.Block(event.Pos)
			carryOut := w.behaviour(state).Event
			if !state.Is(event.Block) || carryOut == nil {
				continue
			}
			shown := carryOut(event)
			if shown {
				show(event)
			}
		}
	}
}
