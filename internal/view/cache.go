package view

import (
	"sync"

	"mc47/internal/geom"
	"mc47/internal/net/wire"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	// cacheTicks is how long a loaded chunk's compressed data is kept after it was last wanted.
	cacheTicks   = 200
	expiryPeriod = 40 // ticks
	// packRetries is how often a worker compresses a chunk anew that has changed before it could
	// be sent. Then the tick does it, since one with running water could be late for ever.
	packRetries = 4
)

// cache holds whole chunks' data. A column's version says whether that is still
// right, and lets all untouched superflat chunks share one entry.
type cache struct {
	byVersion map[uint64]*packed
	byPos     map[geom.ChunkPos]*packed // the chunk that it was made from
	rota      []geom.ChunkPos           // the keys of byPos
	next      int                       // in rota, for expire
}

// packed is a chunk's data, compressed and ready to be spliced into a packet.
type packed struct {
	version  uint64
	sections uint16
	part     wire.Part
	ready    bool
	used     bool  // some client has been sent it
	wanted   int64 // the world's age
	retries  int   // that have led to it
}

// expire looks at a share of the entries in each tick.
func (c *cache) expire(w *world.World) {
	for range (len(c.rota) + expiryPeriod - 1) / expiryPeriod {
		if c.next >= len(c.rota) {
			c.next = 0
		}
		pos, last := c.rota[c.next], len(c.rota)-1
		p := c.byPos[pos]
		if w.Age-p.wanted <= cacheTicks && w.Column(pos) != nil {
			c.next++
			continue
		}
		delete(c.byPos, pos)
		delete(c.byVersion, p.version)
		c.rota[c.next], c.rota = c.rota[last], c.rota[:last]
	}
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// pack may run on any goroutine.
func (s *Streamer) pack(column *chunk.Column) (sections uint16, part wire.Part) {
	data := buffers.Get().(*[]byte)
	defer buffers.Put(data)
	sections, biomes := column.Filled(), world.ShownBiomes(column)
	*data = append(column.AppendSectionsFor((*data)[:0], sections, s.world.Dimension.Sky), biomes[:]...)
	return sections, s.threshold.Pack(*data)
}

// renew gives a chunk an empty entry for its present version.
func (s *Streamer) renew(pos geom.ChunkPos, column *chunk.Column) *packed {
	p := &packed{version: column.Version(), wanted: s.world.Age}
	old := s.cache.byPos[pos]
	if old != nil {
		delete(s.cache.byVersion, old.version)
	} else {
		s.cache.rota = append(s.cache.rota, pos)
	}
	if old != nil && !old.used {
		p.retries = old.retries + 1
	}
	s.cache.byPos[pos], s.cache.byVersion[p.version] = p, p
	return p
}

// prepare has a finished chunk compressed in the background, unless the last
// result is still right or has not been sent yet.
func (s *Streamer) prepare(pos geom.ChunkPos) {
	column := s.world.Finished(pos)
	if column == nil || s.cache.byVersion[column.Version()] != nil {
		return
	}
	last := s.cache.byPos[pos]
	if last == nil || last.used {
		s.packLater(pos, column)
	}
}

func (s *Streamer) packLater(pos geom.ChunkPos, column *chunk.Column) {
	var sections uint16
	var part wire.Part
	p, snapshot := s.renew(pos, column), column.Clone()
	s.world.Jobs.Go(
		func() { sections, part = s.pack(snapshot) },
		func() { p.sections, p.part, p.ready = sections, part, true },
	)
}

// take returns a chunk's present data for sending, or nil if that is not ready.
func (s *Streamer) take(pos geom.ChunkPos) *packed {
	column := s.world.Finished(pos)
	if column == nil {
		return nil
	}
	p := s.cache.byVersion[column.Version()]
	if p == nil || !p.ready {
		last := s.cache.byPos[pos]
		outdated := p == nil && last != nil && last.ready && !last.used
		switch {
		case s.world.Jobs.Patient():
		case !outdated:
			s.prepare(pos)
			return nil
		case last.retries < packRetries:
			s.packLater(pos, column)
			return nil
		}
		p = s.renew(pos, column)
		p.sections, p.part = s.pack(column)
	}
	p.ready, p.used, p.wanted = true, true, s.world.Age
	return p
}
