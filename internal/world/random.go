package world

import (
	"math/rand/v2"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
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
	w.watched = append(w.watched, randomTicking{c, w.tickingCells(c.Column), mayFreeze(c.Column)})
}

// Unwatch undoes Watch.
func (w *World) Unwatch(pos geom.ChunkPos) {
	c, last := w.find(pos), len(w.watched)-1
	w.watched[c.watchIndex] = w.watched[last]
	w.watched[last].chunk.watchIndex, c.watched = c.watchIndex, false
	w.watched = slices.Delete(w.watched, last, last+1)
}

func (w *World) ticksRandomly(state block.State) bool {
	row := w.behaviour(state)
	return row.RandomTick != nil && (row.Idle == nil || !row.Idle(state))
}

func (w *World) tickingCells(column *chunk.Column) (cells []uint16) {
	for y := range chunk.Sections {
		section := column.Section(y)
		if section != nil {
			for i := range section.Where(w.ticksRandomly) {
				cells = append(cells, uint16(y*chunk.SectionCells+i))
			}
		}
	}
	return cells
}

// rewatch keeps a chunk's list right after a cell has changed.
func (w *World) rewatch(c *loaded, pos geom.BlockPos, old, state block.State) {
	if !c.watched || w.ticksRandomly(old) == w.ticksRandomly(state) {
		return
	}
	cells, cell := &w.watched[c.watchIndex].cells, uint16(pos.Y<<8|pos.Z&15<<4|pos.X&15)
	i, listed := slices.BinarySearch(*cells, cell)
	if listed {
		*cells = slices.Delete(*cells, i, i+1)
	} else {
		*cells = slices.Insert(*cells, i, cell)
	}
}

// runRandomTicks gives each cell vanilla's chance: randomTickSpeed draws among 4,096.
func (w *World) runRandomTicks() {
	w.countInhabited()
	w.runWeather()
	// Vanilla has no limit, and a speed of millions hangs it at every start.
	speed := min(w.Rules.Number(RandomTickSpeed), chunk.SectionCells)
	picks := cellPicks{random: w.Rand}
	for i := range w.watched {
		randomTicking := &w.watched[i]
		for start := 0; start < len(randomTicking.cells); start += chunk.SectionCells {
			for range speed {
				pick := start + picks.next()
				if pick < len(randomTicking.cells) && randomTicking.chunk.active() {
					w.tickRandomly(randomTicking.chunk, int(randomTicking.cells[pick]))
				}
			}
		}
	}
}

func (w *World) tickRandomly(c *loaded, cell int) {
	w.recent = c
	pos := c.Pos.Block(cell&15, cell>>8, cell>>4&15)
	state := w.Block(pos)
	w.tickBlock(c, w.behaviour(state).RandomTick, pos, state)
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
