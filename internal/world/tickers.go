package world

import (
	"iter"
	"math/bits"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/prefetch"
)

// cubeShift makes cubes of 4 cells. A sleeper is roused from its own and the 26 around
// it, which hold all that a hopper looks at: up to a comparator at a chest's far half.
const cubeShift = 2

// cachedTickers is about how many stay in a core's cache from tick to tick.
const cachedTickers = 2048

// tickers are the block entities that tick, in the order of their making.
type tickers struct {
	all   []*blockEntity
	awake []uint64 // a bit for each, so that sleepers are not even looked at
	gone  int      // of all
	busy  bool

	sleepers map[geom.BlockPos][]*blockEntity // by cube
	heeded   map[geom.BlockPos]bool           // the cubes that may have a sleeper around
}

func cubeOf(pos geom.BlockPos) geom.BlockPos {
	return geom.BlockPos{X: pos.X >> cubeShift, Y: pos.Y >> cubeShift, Z: pos.Z >> cubeShift}
}

func (t *tickers) add(be *blockEntity) {
	be.turn, t.all = len(t.all), append(t.all, be)
	be.footprint = prefetch.OfPointee(be.ticker)
	if be.turn/64 == len(t.awake) {
		t.awake = append(t.awake, 0)
	}
	t.setAwake(be, !be.asleep)
}

func (t *tickers) setAwake(be *blockEntity, awake bool) {
	t.awake[be.turn/64] &^= 1 << (be.turn % 64)
	if awake {
		t.awake[be.turn/64] |= 1 << (be.turn % 64)
	}
}

// nextAwake is the first turn from one on that is awake, or else beyond all.
func (t *tickers) nextAwake(turn int) int {
	for ; turn < len(t.all); turn = (turn/64 + 1) * 64 {
		rest := t.awake[turn/64] >> (turn % 64)
		if rest != 0 {
			return turn + bits.TrailingZeros64(rest)
		}
	}
	return turn
}

func (be *blockEntity) gone() bool { return be.chunk == nil || be.chunk.dropped.Load() }

// TickBlockEntities follows the entities' phase of a tick. They tick in the order
// of their making, and one that is made meanwhile starts in the next tick.
func (w *World) TickBlockEntities() {
	t := &w.tickers
	if t.gone > len(t.all)/2 {
		t.compact()
	}
	t.busy = true
	for turn, end := t.nextAwake(0), len(t.all); turn < end; turn = t.nextAwake(turn + 1) {
		be := t.all[turn]
		if end > cachedTickers {
			prefetchTickers(t.all[turn:])
		}
		if be.gone() {
			t.setAwake(be, false)
			t.all[turn] = nil
			t.gone++
		} else if be.chunk.active() {
			w.tickBlockEntity(be)
		}
	}
	t.busy = false
}

// prefetchTickers asks for the memory of those whose turn is coming, a step at a time.
func prefetchTickers(coming []*blockEntity) {
	const tickerLead, lead = 8, 16
	if len(coming) > lead && coming[tickerLead] != nil {
		prefetch.List{prefetch.Of(coming[lead]), coming[tickerLead].footprint}.Fetch()
	}
}

func (w *World) tickBlockEntity(be *blockEntity) {
	if w.Timings == nil {
		be.ticker.Tick()
		return
	}
	state, began := w.Block(be.pos), w.Timings.Begin()
	be.ticker.Tick()
	w.noteTime(began, be.pos, state)
}

func (t *tickers) compact() {
	kept := slices.DeleteFunc(t.all, func(be *blockEntity) bool { return be == nil })
	t.all, t.awake, t.gone = kept[:0], t.awake[:0], 0
	for _, be := range kept {
		t.add(be)
	}
}

// Sleep spares the Ticker in a cell its ticks until something within four cells is
// roused. It keeps its place in the order.
func (w *World) Sleep(pos geom.BlockPos) {
	t, be, cube := &w.tickers, w.find(pos.Chunk()).blockEntityAt[placeOf(pos)], cubeOf(pos)
	if t.sleepers == nil {
		t.sleepers, t.heeded = map[geom.BlockPos][]*blockEntity{}, map[geom.BlockPos]bool{}
	}
	be.asleep = true
	t.setAwake(be, false)
	t.sleepers[cube] = append(t.sleepers[cube], be)
	for near := range cubesAround(cube) {
		t.heeded[near] = true
	}
}

func cubesAround(cube geom.BlockPos) iter.Seq[geom.BlockPos] {
	return geom.Cells(cube.Add(-1, -1, -1), cube.Add(1, 1, 1))
}

// Rouse wakes the block entities that sleep near a cell. Every change of a block does so by itself.
func (w *World) Rouse(pos geom.BlockPos) {
	t, cube := &w.tickers, cubeOf(pos)
	if len(t.sleepers) == 0 || !t.heeded[cube] {
		return
	}
	delete(t.heeded, cube)
	for near := range cubesAround(cube) {
		for _, be := range t.sleepers[near] {
			be.asleep = false
			t.setAwake(be, true)
		}
		delete(t.sleepers, near)
	}
	if len(t.sleepers) == 0 {
		clear(t.heeded)
	}
}

// rouseChunk comes before a chunk unloads, so that its sleepers are forgotten with it.
func (w *World) rouseChunk(c *loaded) {
	for _, be := range c.blockEntities {
		if be.asleep {
			w.Rouse(be.pos)
		}
		if be.ticker != nil {
			w.tickers.forgetCubes(cubeOf(be.pos))
		}
	}
}

// forgetCubes stops heeding those around one that have no sleeper around them.
func (t *tickers) forgetCubes(centre geom.BlockPos) {
	for cube := range cubesAround(centre) {
		if t.heeded[cube] && !t.hasSleepersAround(cube) {
			delete(t.heeded, cube)
		}
	}
}

func (t *tickers) hasSleepersAround(cube geom.BlockPos) bool {
	for near := range cubesAround(cube) {
		if len(t.sleepers[near]) > 0 {
			return true
		}
	}
	return false
}

// AwakeBlockEntities is how many take a turn in each tick.
func (w *World) AwakeBlockEntities() (count int) {
	for _, word := range w.tickers.awake {
		count += bits.OnesCount64(word)
	}
	return count
}
