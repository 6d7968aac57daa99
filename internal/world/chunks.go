package world

import (
	"iter"
	"slices"
	"sync/atomic"

	"mc47/internal/geom"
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
	// What each of its entities reads in each tick comes first, to share a cache line.
	neighbours  int         // that have arrived
	nearEdits   uint64      // see NearVersion
	dropped     atomic.Bool // also tells a worker not to bother
	inOutskirts bool        // see Enter

	// Chunk has no Column until it has arrived. Its entities, block entities and
	// ticks are those that the game leaves alone.
	anvil.Chunk
	around        [3][3]*loaded // those that have arrived, by x and z, with itself in the middle
	blockEntities []*blockEntity
	blockEntityAt map[place]*blockEntity
	ticks         map[tickKey]cellTicks
	parked        []*scheduled // due, and waiting for the chunk to be active
	postponed     []update     // oldest first

	skyline  chunk.Skyline
	workload workload

	holders     int
	onlookers   int      // of the holders, those by HoldOutskirts
	lastUsed    int64    // the world's age
	listed      bool     // in World.idle
	sifting     *sifting // since it was last watched, once it has been active
	watched     bool
	watchIndex  int  // in World.watched
	hurried     bool // an urgent job is fetching it
	failedReads int  // for a cause that may pass
	settling    bool
	edits       int         // to its blocks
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
	c := w.recent
	if c != nil && c.Pos == pos {
		return c
	}
	return w.findAnother(pos)
}

// findAnother goes by the links between neighbours where it can, since the map costs several cache misses.
func (w *World) findAnother(pos geom.ChunkPos) *loaded {
	c := w.recent
	if c != nil && pos.Within(c.Pos, 1) {
		c = c.beside(pos)
	} else {
		c = w.chunks[pos]
	}
	if c == nil || c.Column == nil {
		return nil
	}
	w.recent = c
	return c
}

// beside is for its own position, or a neighbour's.
func (c *loaded) beside(pos geom.ChunkPos) *loaded { return *c.linkTo(pos) }

func (c *loaded) linkTo(pos geom.ChunkPos) **loaded {
	return &c.around[1+pos.X-c.Pos.X][1+pos.Z-c.Pos.Z]
}

// link makes a chunk that has arrived known to its neighbours, and them to it.
func (w *World) link(c *loaded) {
	w.version++
	c.around[1][1] = c
	for pos := range c.Pos.Around(1) {
		neighbour := w.chunks[pos]
		if neighbour != nil && neighbour.Column != nil && neighbour != c {
			*c.linkTo(pos), *neighbour.linkTo(c.Pos) = neighbour, c
			c.neighbours++
			neighbour.neighbours++
		}
	}
}

func (c *loaded) unlink() {
	for neighbour := range c.others() {
		*neighbour.linkTo(c.Pos) = nil
		neighbour.neighbours--
	}
	c.around = [3][3]*loaded{} // or a chunk that an entity remembers would keep all others in memory
}

// others visits the neighbours that have arrived.
func (c *loaded) others() iter.Seq[*loaded] {
	return func(yield func(*loaded) bool) {
		for i := range 9 {
			neighbour := c.around[i/3][i%3]
			if neighbour != nil && neighbour != c && !yield(neighbour) {
				return
			}
		}
	}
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

// idleChunk is one that nobody has held at some time. It cannot be due earlier than by that, so most need no look.
type idleChunk struct {
	*loaded
	since int64 // the world's age
}

// unloadIdle unloads the chunks that nobody has held for some ticks, and the
// oldest of too many.
func (w *World) unloadIdle(ticks int64) {
	if w.surplus() > 0 {
		w.idle = slices.DeleteFunc(w.idle, func(c idleChunk) bool {
			c.listed = c.holders == 0
			return !c.listed
		})
	}
	surplus := w.surplus()
	w.idle = slices.DeleteFunc(w.idle, func(c idleChunk) bool {
		surplus--
		if w.Age-c.since < ticks && surplus < 0 {
			return false
		}
		c.listed = c.holders == 0 && w.Age-c.lastUsed < ticks && surplus < 0
		if c.holders == 0 && !c.listed {
			w.unload(c.loaded)
		}
		return !c.listed
	})
}

// surplus is how many too many are listed as idle.
func (w *World) surplus() int {
	inUse := len(w.chunks) - len(w.idle)
	return len(w.idle) - inUse - idleAllowance
}

func (w *World) unload(c *loaded) {
	w.put(w.beginSaving(c))
	w.notePortals(c)
	w.rouseChunk(c)
	if w.Residents != nil {
		w.Residents.Evict(c.Pos)
	}
	w.drop(c)
	c.unlink()
}

func (w *World) drop(c *loaded) {
	c.dropped.Store(true)
	delete(w.chunks, c.Pos)
	w.recent = nil
	w.version++
}
