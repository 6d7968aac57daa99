// Package timing samples what takes the time of some ticks. The game only writes to a
// sample, and never acts on one. All that notes time does nothing on nil, and reads no clock then.
package timing

import (
	"sync"
	"time"

	"mc47/internal/geom"
)

// Mark is when some work began.
type Mark time.Duration

var epoch = time.Now()

// Now reads the monotonic clock.
func Now() Mark { return Mark(time.Since(epoch)) }

// Since is the time that has passed.
func (m Mark) Since() time.Duration { return time.Duration(Now() - m) }

// Sample is the times of a run of ticks.
type Sample struct {
	ticks, wanted int
	took          time.Duration
	sheets        []*Sheet

	mu      sync.Mutex // plugins run in any realm
	plugins map[string]time.Duration
}

// NewSample returns one that is to last some ticks.
func NewSample(ticks int) *Sample { return &Sample{wanted: ticks, plugins: map[string]time.Duration{}} }

// EndTick counts a tick, and reports whether that was the last.
func (s *Sample) EndTick(began Mark) (complete bool) {
	s.ticks++
	s.took += began.Since()
	return s.ticks >= s.wanted
}

// EndPlugin notes a call into a plugin. Any goroutine may call it.
func (s *Sample) EndPlugin(began Mark, name string) {
	took := began.Since()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plugins[name] += took
}

// Sheet is one realm's part of a sample. Only that realm's goroutine may use it.
type Sheet struct {
	realm            string
	took             time.Duration
	chunks           map[place]time.Duration
	entities, blocks map[string]time.Duration
}

type place struct {
	dimension string
	chunk     geom.ChunkPos
}

// AddSheet returns a sheet for a realm.
func (s *Sample) AddSheet(realm string) *Sheet {
	sheet := &Sheet{
		realm: realm, chunks: map[place]time.Duration{},
		entities: map[string]time.Duration{}, blocks: map[string]time.Duration{},
	}
	s.sheets = append(s.sheets, sheet)
	return sheet
}

// Begin precedes some work.
func (s *Sheet) Begin() Mark {
	if s == nil {
		return 0
	}
	return Now()
}

// EndRealm notes the realm's whole part of a tick.
func (s *Sheet) EndRealm(began Mark) {
	if s != nil {
		s.took += began.Since()
	}
}

// EndEntity notes an entity's update, or a player's packet.
func (s *Sheet) EndEntity(began Mark, kind, dimension string, chunk geom.ChunkPos) {
	if s != nil {
		s.end(s.entities, began, kind, place{dimension, chunk})
	}
}

// EndBlock notes a tick or an event of a block, or a tick of its block entity.
func (s *Sheet) EndBlock(began Mark, kind, dimension string, chunk geom.ChunkPos) {
	if s != nil {
		s.end(s.blocks, began, kind, place{dimension, chunk})
	}
}

func (s *Sheet) end(kinds map[string]time.Duration, began Mark, kind string, at place) {
	took := began.Since()
	kinds[kind] += took
	s.chunks[at] += took
}
