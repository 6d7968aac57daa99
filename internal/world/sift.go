package world

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

const (
	// SettledReach is how far from its cell, on each axis, a block may matter to Behaviour.Settled.
	SettledReach = 3
	// maxMissed is how many changes a sifting keeps track of while a worker has it. With more, it sets nothing aside.
	maxMissed = 256
)

// Area is a snapshot of a chunk and its neighbours.
type Area struct {
	centre  geom.ChunkPos
	columns *[3][3]*chunk.Column
}

// Column is a chunk of the area, for reading only.
func (a *Area) Column(pos geom.ChunkPos) *chunk.Column {
	return a.columns[1+pos.X-a.centre.X][1+pos.Z-a.centre.Z]
}

// Block is the state of a cell within the area.
func (a *Area) Block(pos geom.BlockPos) block.State {
	return a.Column(pos.Chunk()).Block(pos.X, pos.Y, pos.Z)
}

// MayHold is false only if no block from lo to hi matches, air aside. It goes by whole sections.
func (a *Area) MayHold(lo, hi geom.BlockPos, matches func(block.State) bool) bool {
	for pos := range geom.Chunks(lo.Chunk(), hi.Chunk()) {
		for y := max(lo.Y, 0) >> 4; y <= min(hi.Y, chunk.Height-1)>>4; y++ {
			section := a.Column(pos).Section(y)
			if section != nil && slices.ContainsFunc(section.Palette(), matches) {
				return true
			}
		}
	}
	return false
}

// sifting sets aside the cells whose random ticks would do nothing, until a block near them changes.
// Those are most: grass without bare dirt beside it, the plants on it, and lava in rock.
type sifting struct {
	done    bool
	settled []uint16        // numbered and ordered as the listed cells
	shared  bool            // with other plain chunks, until the first change nearby
	missed  []geom.BlockPos // changes nearby until it is done
}

// sieved is the cells of a chunk that take random ticks.
type sieved struct{ restless, settled []uint16 }

// plain is the cells of a chunk among eight others of the same version, as in superflat ground.
type plain struct {
	version uint64
	sieved
}

// sift lists the cells of a chunk, as soon as that is both watched and active.
func (w *World) sift(c *loaded) {
	if !c.watched || !c.active() || c.sifting != nil {
		return
	}
	s := &sifting{}
	c.sifting = s
	if c.inPlain() {
		if w.plain.version != c.Column.Version() {
			w.plain = plain{c.Column.Version(), w.sieve(&Area{c.Pos, c.area()})}
		}
		s.shared = true
		w.adoptSieved(c, w.plain.sieved)
		return
	}
	var cells sieved
	area := &Area{c.Pos, c.area()}
	w.Jobs.Go(func() { cells = w.sieve(area) }, func() {
		if c.sifting == s {
			w.adoptSieved(c, cells)
		}
	})
}

func (c *loaded) inPlain() bool {
	for neighbour := range c.others() {
		if neighbour.Column.Version() != c.Column.Version() {
			return false
		}
	}
	return true
}

// sieve may run on any goroutine.
func (w *World) sieve(area *Area) (cells sieved) {
	for y := range chunk.Sections {
		section := area.Column(area.centre).Section(y)
		if section == nil {
			continue
		}
		for i := range section.Where(w.ticksRandomly) {
			cell, state := y*chunk.SectionCells+i, section.Block(i)
			settled := w.behaviour(state).Settled
			if settled != nil && settled(area, area.centre.Block(cell&15, cell>>8, cell>>4&15), state) {
				cells.settled = append(cells.settled, uint16(cell))
			} else {
				cells.restless = append(cells.restless, uint16(cell))
			}
		}
	}
	return cells
}

func (w *World) adoptSieved(c *loaded, cells sieved) {
	s, listed := c.sifting, &w.watched[c.watchIndex]
	if len(s.missed) > maxMissed {
		cells = sieved{restless: slices.Concat(cells.restless, cells.settled)}
	}
	listed.cells = append(listed.cells, cells.restless...)
	slices.Sort(listed.cells)
	listed.cells, s.settled, s.done = slices.Compact(listed.cells), cells.settled, true
	for _, pos := range s.missed {
		w.unsettle(c, pos)
	}
	s.missed = nil
}

func (w *World) unsettleAround(c *loaded, changed geom.BlockPos) {
	lo, hi := changed.Add(-SettledReach, 0, -SettledReach), changed.Add(SettledReach, 0, SettledReach)
	for pos := range geom.Chunks(lo.Chunk(), hi.Chunk()) {
		near := c.beside(pos)
		switch {
		case near == nil || near.sifting == nil:
		case near.sifting.done:
			w.unsettle(near, changed)
		case len(near.sifting.missed) <= maxMissed:
			near.sifting.missed = append(near.sifting.missed, changed)
		}
	}
}

// unsettle lists again the cells of a chunk to which a change may matter.
func (w *World) unsettle(c *loaded, changed geom.BlockPos) {
	s, corner := c.sifting, c.Pos.Block(0, 0, 0)
	x, z := changed.X-corner.X, changed.Z-corner.Z
	if s.shared {
		s.settled, s.shared = slices.Clone(s.settled), false
	}
	first, _ := slices.BinarySearch(s.settled, uint16(max(changed.Y-SettledReach, 0)<<8))
	kept, i := first, first
	for ; i < len(s.settled) && int(s.settled[i]>>8) <= changed.Y+SettledReach; i++ {
		cell := s.settled[i]
		dx, dz := int(cell&15)-x, int(cell>>4&15)-z
		if max(dx, -dx, dz, -dz) <= SettledReach {
			w.watched[c.watchIndex].list(cell, true)
		} else {
			s.settled[kept] = cell
			kept++
		}
	}
	s.settled = slices.Delete(s.settled, kept, i)
}
