package world

import (
	"slices"
	"sync/atomic"

	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

const (
	// idleTicks is how long a chunk stays loaded after its last use.
	idleTicks = 100
	// idleAllowance is how many more chunks may be idle than are in use. Beyond
	// that the oldest unload early, or a fast traveller would leave thousands.
	idleAllowance = 256
)

// loaded is a chunk that is in memory, or on its way there.
type loaded struct {
	// Chunk has no Column until it has arrived. Its entities, block entities and
	// ticks are those that the game leaves alone.
	anvil.Chunk
	blockEntities []*blockEntity
	blockEntityAt map[geom.BlockPos]*blockEntity
	ticks         map[tickKey]*scheduled
	parked        []*scheduled // due, and waiting for the chunk to be active
	postponed     []update     // oldest first

	workload workload

	holders     int
	lastUsed    int64 // the world's age
	listed      bool  // in World.idle
	watched     bool
	watchIndex  int  // in World.watched
	neighbours  int  // that have arrived
	hurried     bool // an urgent job is fetching it
	failedReads int  // for a cause that may pass
	settling    bool
	edits       int         // to its blocks
	dropped     atomic.Bool // also tells a worker not to bother
	fetching    atomic.Bool // a worker has taken it on
	fetched     atomic.Pointer[fetched]

	savedVersion uint64 // of the column, as the disk or the generator would give it
	generated    bool   // it was not on the disk, and the generator would give it again
	dirty        bool   // in some way other than its column
	damaged      bool   // a stand-in for a chunk that cannot be read; never changed or saved
	change       *Change
}

func (c *loaded) active() bool { return c.neighbours == 8 }

// find returns a chunk that has arrived, or nil.
func (w *World) find(pos geom.ChunkPos) *loaded {
	if c := w.recent; c != nil && c.Pos == pos {
		return c
	}
	c := w.chunks[pos]
	if c == nil || c.Column == nil {
		return nil
	}
	w.recent = c
	return c
}

// Column returns a chunk, or nil if it is not loaded.
func (w *World) Column(pos geom.ChunkPos) *chunk.Column {
	if c := w.find(pos); c != nil {
		return c.Column
	}
	return nil
}

// Finished is Column for a chunk whose light is complete, so that it can be sent.
// That takes its eight neighbours.
func (w *World) Finished(pos geom.ChunkPos) *chunk.Column {
	if c := w.find(pos); c != nil && c.Lit {
		return c.Column
	}
	return nil
}

// Active reports whether a chunk and its neighbours are loaded. Nothing moves or
// grows elsewhere, since it would take the missing blocks for air.
func (w *World) Active(pos geom.ChunkPos) bool {
	c := w.find(pos)
	return c != nil && c.active()
}

// LoadedChunks is the number of chunks in memory or on their way there.
func (w *World) LoadedChunks() int { return len(w.chunks) }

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
		c, isNew = &loaded{Chunk: anvil.Chunk{Pos: pos}}, true
		w.chunks[pos] = c
	}
	c.holders++
	return c, isNew
}

// Release undoes a Hold.
func (w *World) Release(pos geom.ChunkPos) {
	c := w.chunks[pos]
	c.lastUsed = w.Age
	c.holders--
	switch {
	case c.holders > 0 || c.listed:
	case c.Column == nil:
		w.drop(c)
	default:
		c.listed = true
		w.idle = append(w.idle, c)
	}
}

// unloadIdle unloads the chunks that nobody has held for some ticks, and the
// oldest of too many.
func (w *World) unloadIdle(ticks int64) {
	inUse := len(w.chunks) - len(w.idle)
	surplus := len(w.idle) - inUse - idleAllowance
	w.idle = slices.DeleteFunc(w.idle, func(c *loaded) bool {
		c.listed = c.holders == 0 && w.Age-c.lastUsed < ticks && surplus <= 0
		surplus--
		if c.holders == 0 && !c.listed {
			w.unload(c)
		}
		return !c.listed
	})
}

func (w *World) unload(c *loaded) {
	w.saveChunk(c)
	w.rouseChunk(c)
	if w.Residents != nil {
		w.Residents.Evict(c.Pos)
	}
	w.drop(c)
	for pos := range c.Pos.Around(1) {
		if neighbour := w.find(pos); neighbour != nil {
			neighbour.neighbours--
		}
	}
}

func (w *World) drop(c *loaded) {
	c.dropped.Store(true)
	delete(w.chunks, c.Pos)
	w.recent = nil
}
