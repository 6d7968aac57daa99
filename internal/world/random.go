package world

import (
	"math/rand/v2"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/prefetch"
	"mc47/internal/world/chunk"
)

// randomTicking is a chunk that gets random ticks. Listing the cells that take them spares
// looking at the rest, which is a cache miss each, and most of a tick.
type randomTicking struct {
	chunk *loaded
	cells []uint16 // y<<8 | z<<4 | x, in order

	mayFreeze bool
}

// Watch starts the random ticks of a chunk that is loaded and held. They are for
// the chunks that some player has.
func (w *World) Watch(pos geom.ChunkPos) {
	c := w.find(pos)
	c.watched, c.watchIndex = true, len(w.watched)
	w.watched = append(w.watched, randomTicking{chunk: c, mayFreeze: mayFreeze(c.Column)})
	w.sift(c)
}

// Unwatch undoes Watch.
func (w *World) Unwatch(pos geom.ChunkPos) {
	c, last := w.find(pos), len(w.watched)-1
	w.watched[c.watchIndex] = w.watched[last]
	w.watched[last].chunk.watchIndex, c.watched, c.sifting = c.watchIndex, false, nil
	w.watched = slices.Delete(w.watched, last, last+1)
}

func (w *World) ticksRandomly(state block.State) bool {
	row := w.behaviour(state)
	return row.RandomTick != nil && (row.Idle == nil || !row.Idle(state))
}

// rewatch keeps the lists right after a cell has changed.
func (w *World) rewatch(c *loaded, pos geom.BlockPos, old, state block.State) {
	if old.ID() != state.ID() {
		w.unsettleAround(c, pos)
	}
	ticks := w.ticksRandomly(state)
	if c.watched && (ticks || w.ticksRandomly(old)) {
		w.watched[c.watchIndex].list(uint16(pos.Y<<8|pos.Z&15<<4|pos.X&15), ticks)
	}
}

// list adds a cell, or with false takes it away.
func (r *randomTicking) list(cell uint16, wanted bool) {
	i, listed := slices.BinarySearch(r.cells, cell)
	if listed && !wanted {
		r.cells = slices.Delete(r.cells, i, i+1)
	} else if wanted && !listed {
		r.cells = slices.Insert(r.cells, i, cell)
	}
}

// runRandomTicks gives each cell vanilla's chance: randomTickSpeed draws among 4,096.
func (w *World) runRandomTicks() {
	w.countInhabited()
	w.runWeather()
	// Vanilla has no limit, and a speed of millions hangs it at every start.
	speed := min(w.Rules.Number(RandomTickSpeed), chunk.SectionCells)
	picks := cellPicks{random: w.Rand}
	var batch [probeBatch]randomTick
	drawn := 0
	for i := range w.watched {
		listed := &w.watched[i]
		for start := 0; start < len(listed.cells); start += chunk.SectionCells {
			for range speed {
				batch[drawn] = randomTick{listed: listed, pick: start + picks.next()}
				if batch[drawn].pick < len(listed.cells) {
					drawn++
				}
				if drawn == len(batch) {
					w.tickRandomly(batch[:])
					drawn = 0
				}
			}
		}
	}
	w.tickRandomly(batch[:drawn])
}

type randomTick struct {
	listed *randomTicking
	pick   int // in its list
}

func (w *World) tickRandomly(batch []randomTick) {
	for _, tick := range batch {
		prefetch.Of(&tick.listed.cells[tick.pick]).Fetch()
		tick.listed.chunk.prefetchHead()
	}
	probes := make([]probe, 0, probeBatch)
	for _, tick := range batch {
		c, cell := tick.listed.chunk, int(tick.listed.cells[tick.pick])
		probes = append(probes, probe{c, c.Pos.Block(cell&15, cell>>8, cell>>4&15)})
	}
	prefetchProbes(probes)
	for _, p := range probes {
		w.recent = p.chunk
		state := w.Block(p.pos)
		if p.chunk.active() && w.ticksRandomly(state) {
			w.tickBlock(p.chunk, w.behaviour(state).RandomTick, p.pos, state)
		}
	}
}

// cellPicks draws numbers of cells in a section, five from each random number.
type cellPicks struct {
	random *rand.Rand
	bits   uint64
	left   int
}

func (p *cellPicks) next() int {
	if p.left == 0 {
		p.bits, p.left = p.random.Uint64(), 5
	}
	cell := p.bits % chunk.SectionCells
	p.bits /= chunk.SectionCells
	p.left--
	return int(cell)
}
