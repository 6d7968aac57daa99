package world

import (
	"math"
	"slices"

	"mc47/internal/nbt"

	"mc47/internal/block"
	"mc47/internal/geom"
)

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
// none is left. show follows each one that its block has carried out. Those of a
// chunk that has done its share of work wait for the next tick.
func (w *World) RunBlockEvents(show func(BlockEvent)) {
	events := &w.blockEvents
	var slowed []BlockEvent
	for len(events.waiting) > 0 {
		events.running, events.waiting = events.waiting, events.running[:0]
		clear(events.isWaiting)
		for _, event := range events.running {
			c, state := w.find(event.Pos.Chunk()), w.Block(event.Pos)
			carryOut := w.behaviour(state).Event
			began := w.Timings.Begin()
			switch {
			case c == nil || !state.Is(event.Block) || carryOut == nil:
			case !w.charge(c, event.Pos, eventWork):
				slowed = append(slowed, event)
			case carryOut(event):
				show(event)
			}
			if w.Timings != nil {
				w.noteTime(began, event.Pos, event.Block.With(0))
			}
		}
	}
	for _, event := range slowed {
		w.AddBlockEvent(event)
	}
}

// savedEvents turns a chunk's waiting events into scheduled ticks, since the format
// has no place for events. A block that has such ticks takes its event up again in one.
func (w *World) savedEvents(c *loaded) (saved []nbt.Compound) {
	for _, event := range w.blockEvents.waiting {
		if event.Pos.Chunk() == c.Pos && w.Behaviours[event.Block].ScheduledTick != nil {
			saved = append(saved, savedTick(event.Pos, event.Block, 0, math.MaxInt8))
		}
	}
	return saved
}
