package entity

import (
	"mc47/internal/prefetch"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

// Prefetcher is an actor that asks for what its struct points to, some turns before its update.
// Thousands of mobs do not stay in the cache from tick to tick, and waiting for it is most of their cost.
type Prefetcher interface {
	// PrefetchLists is for what it points to itself.
	PrefetchLists()
	// PrefetchMembers comes later, and is for what those point to.
	PrefetchMembers()
}

// turn is what a level needs to prepare an entity's update.
type turn struct {
	foothold   world.Foothold
	memory     prefetch.Span // of its Actor
	prefetcher Prefetcher    // its Actor, if that is one
	entered    bool          // it had its last turn, and so is likely to have the next
}

func (e *Entity) notePrefetching() {
	e.memory = prefetch.OfPointee(e.Actor)
	e.prefetcher, _ = e.Actor.(Prefetcher)
}

// enterChunk reports whether the entities of its chunk are updated.
func (e *Entity) enterChunk(w *world.World) bool {
	e.entered = w.Enter(&e.foothold, e.Chunk)
	return e.entered
}

// prefetchAhead takes one step for each of some entities whose turn is coming. Each step reads what the one before has asked for.
func prefetchAhead(coming []*Entity) {
	const head, actor, lists, members, cells = 10, 7, 4, 2, 1
	if len(coming) <= head {
		return
	}
	coming[head].prefetchHead()
	coming[actor].foothold.Prefetch()
	if coming[actor].entered {
		coming[actor].memory.Fetch()
	}
	if coming[lists].entered {
		coming[lists].prefetchLists()
	}
	if coming[members].entered {
		coming[members].prefetchMembers()
	}
	if coming[cells].entered {
		coming[cells].prefetchCells()
	}
}

func (e *Entity) prefetchHead() {
	if e != nil { // see prefetch.Of
		prefetch.List{prefetch.Of(&e.turn), prefetch.Of(&e.Vehicle), prefetch.Of(&e.Removed)}.Fetch()
	}
}

// movesAmong is the column whose blocks its next move reads, or nil if it is likely to stay.
func (e *Entity) movesAmong() *chunk.Column {
	if e.Motion.X == 0 && e.Motion.Z == 0 && e.Living != nil && e.Living.standing.blocks != 0 {
		return nil
	}
	return e.foothold.Column()
}

func (e *Entity) prefetchLists() {
	if e.prefetcher != nil {
		e.prefetcher.PrefetchLists()
	}
	column := e.movesAmong()
	if column != nil {
		column.PrefetchLink(int(e.Pos.Y))
	}
}

func (e *Entity) prefetchMembers() {
	if e.prefetcher != nil {
		e.prefetcher.PrefetchMembers()
	}
	e.prefetchSection()
}

func (e *Entity) prefetchSection() {
	column := e.movesAmong()
	if column != nil {
		column.PrefetchSection(int(e.Pos.Y))
	}
}

func (e *Entity) prefetchCells() {
	column := e.movesAmong()
	if column != nil {
		cell := e.Pos.Block()
		column.PrefetchCells(cell.X, cell.Y, cell.Z)
	}
}

// PrefetchLight asks for what BrightnessBy reads of its chunk.
func (e *Entity) PrefetchLight() { e.foothold.Column().PrefetchVersion() }
