package world

import (
	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/prefetch"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

// Hold has a chunk loaded in the background, and kept until a matching Release.
// It is for the few that somebody is waiting to stand on.
func (w *World) Hold(pos geom.ChunkPos) {
	w.hold(pos)
	w.Hurry(pos)
}

// HoldMany is Hold for one of many chunks, which wait for those that are hurried.
func (w *World) HoldMany(pos geom.ChunkPos) {
	if c, isNew := w.hold(pos); isNew {
		w.fetchLater(c, jobs.Bulk)
	}
}

// Hurry has a chunk that is held come ahead of the many.
func (w *World) Hurry(pos geom.ChunkPos) {
	if c := w.chunks[pos]; c.Column == nil && !c.hurried {
		c.hurried = true
		w.fetchLater(c, jobs.Urgent)
	}
}

func (w *World) hold(pos geom.ChunkPos) (c *loaded, isNew bool) {
	c = w.chunks[pos]
	if c == nil {
		c, isNew = &loaded{Chunk: anvil.Chunk{Pos: pos}, nearEdits: 1}, true
		w.chunks[pos] = c
	}
	c.holders++
	c.noteHolders()
	return c, isNew
}

// Release undoes a Hold.
func (w *World) Release(pos geom.ChunkPos) {
	c := w.chunks[pos]
	c.lastUsed = w.Age
	c.holders--
	c.noteHolders()
	switch {
	case c.holders > 0 || c.listed:
	case c.Column == nil:
		w.drop(c)
	default:
		c.listed = true
		w.idle = append(w.idle, idleChunk{c, w.Age})
	}
}

// HoldOutskirts is HoldMany for the edge of a view, where vanilla updates no entities.
// They wait unless the chunk is held in another way too.
func (w *World) HoldOutskirts(pos geom.ChunkPos) {
	w.HoldMany(pos)
	c := w.chunks[pos]
	c.onlookers++
	c.noteHolders()
}

// ReleaseOutskirts undoes a HoldOutskirts.
func (w *World) ReleaseOutskirts(pos geom.ChunkPos) {
	w.chunks[pos].onlookers--
	w.Release(pos)
}

// noteHolders leaves a chunk that nobody holds as its last holder had it.
func (c *loaded) noteHolders() {
	if c.holders > 0 {
		c.inOutskirts = c.holders == c.onlookers
	}
}

// Foothold is what an entity remembers of its chunk, to spare looking it up in each tick.
type Foothold struct{ chunk *loaded }

// Enter reports whether the entities of a chunk are updated: it is active, and not only in the
// outskirts of views. The next look at a block in it or beside it is quick.
func (w *World) Enter(f *Foothold, pos geom.ChunkPos) bool {
	if f.chunk == nil || f.chunk.Pos != pos || f.chunk.dropped.Load() {
		f.chunk = w.chunks[pos]
	}
	c := f.chunk
	if c == nil || c.Column == nil {
		return false
	}
	w.recent = c
	return c.lively()
}

// Lively is Enter for a chunk that an entity has yet to go into.
func (w *World) Lively(pos geom.ChunkPos) bool {
	c := w.find(pos)
	return c != nil && c.lively()
}

func (c *loaded) lively() bool { return c.active() && !c.inOutskirts }

// Prefetch asks for the memory that Enter reads.
func (f *Foothold) Prefetch() { f.chunk.prefetchHead() }

func (c *loaded) prefetchHead() {
	if c != nil {
		prefetch.List{prefetch.Of(&c.neighbours), prefetch.Of(&c.Column)}.Fetch()
	}
}

// Column is that of the chunk as of the last Enter, or nil. The chunk may have been unloaded since.
func (f *Foothold) Column() *chunk.Column {
	if f.chunk == nil {
		return nil
	}
	return f.chunk.Column
}

// Skyline is that of the Column, which must not be nil.
func (f *Foothold) Skyline() *chunk.Skyline { return &f.chunk.skyline }
