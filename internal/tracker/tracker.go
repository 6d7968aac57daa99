// Package tracker decides which players see which entities, and tells them
// what those do: vanilla's EntityTracker and EntityTrackerEntry.
//
// Each viewer gets the same packets about each entity as from vanilla, on the
// same tick. They are encoded once and copied to the viewers, and candidates
// come from a grid of chunks where vanilla tests every pair.
package tracker

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Tracker serves one level. Only the game's goroutine may use it.
type Tracker struct {
	// Mend leaves out the faults of vanilla's that players see: a player who stays
	// invisible after a teleport, offsets from the baseline, and no head yaw at spawn.
	Mend bool
	// Moved, if set, is told of each S15 to S18 about an entity, and the wire position after it.
	Moved func(e *entity.Entity, pos packet.Fixed, absolute bool)

	maxRange int
	entries  []*entry
	spots    []spot // of the entries
	byID     map[entity.ID]*entry
	viewers  []*Viewer
	viewerOf map[entity.ID]*Viewer
	cells    map[geom.ChunkPos]*cell

	rescanned []*entry // in this tick

	spans conn.Batch  // what this tick's updates send, entry after entry
	marks []conn.Mark // where each entry's span begins, and the last one ends
	span  conn.Batch  // one entity's packets, for its viewers
	own   conn.Batch  // a packet that the entity's own player gets too
	spare spare
}

// New returns a tracker for a view distance in chunks.
func New(viewDistance int, threshold wire.Threshold) *Tracker {
	return &Tracker{
		maxRange: 16*viewDistance - 16,
		byID:     map[entity.ID]*entry{},
		viewerOf: map[entity.ID]*Viewer{},
		cells:    map[geom.ChunkPos]*cell{},
		spans:    conn.NewBatch(threshold),
		span:     conn.NewBatch(threshold),
		own:      conn.NewBatch(threshold),
	}
}

// Add starts tracking an entity, and shows it to those near it at once.
func (t *Tracker) Add(e *entity.Entity) {
	en := newEntry(e)
	en.self, en.index = t.viewerOf[e.ID], uint(len(t.entries))
	t.entries = append(t.entries, en)
	t.spots = append(t.spots, spot{reach: int32(min(e.Kind.Tracker.Range, t.maxRange)), player: e.Player != nil})
	t.spots[en.index].follow(en.pos)
	t.byID[e.ID] = en
	t.file(en)
	t.rescanEntry(en)
}

// Remove stops tracking an entity. A player also stops seeing all others.
func (t *Tracker) Remove(e *entity.Entity) {
	en := t.byID[e.ID]
	if en.self != nil {
		en.self.HideAll()
	}
	for i := range en.viewers.EachSet() {
		t.viewers[i].hide(en)
	}
	t.unfile(en)
	delete(t.byID, e.ID)
	last := t.entries[len(t.entries)-1]
	if last != en {
		t.renumber(last, en.index)
	}
	t.entries, t.spots = withoutIndex(t.entries, int(en.index)), withoutIndex(t.spots, int(en.index))
}

func (t *Tracker) renumber(en *entry, index uint) {
	for i := range en.viewers.EachSet() {
		t.viewers[i].sees.Clear(en.index).Set(index)
	}
	en.index, en.cell.entries[en.inCell] = index, index
}

// Tick is the tracker's phase of a tick.
func (t *Tracker) Tick() {
	t.spans.Reset()
	t.marks = append(t.marks[:0], t.spans.Mark())
	for i, en := range t.entries {
		prefetchAhead(t.entries[i:])
		if en.dueForRescan() {
			t.rescanned = append(t.rescanned, en)
			if !t.Mend {
				t.rescanEntry(en)
			} else if en.Pos.DistSq(en.pos.Vec()) > rescanDistance*rescanDistance {
				en.Airborne = true // so that the baseline is up to date for the rescan
			}
		}
		t.update(en)
		t.marks = append(t.marks, t.spans.Mark())
	}
	for i, v := range t.viewers {
		prefetchViewers(t.viewers[i:])
		v.gather(&t.spans, t.marks)
	}
	// This waits for the updates, because range is judged from the baselines.
	for _, en := range t.rescanned {
		if t.Mend {
			t.rescanEntry(en)
		}
		if en.self != nil {
			t.rescanViewer(en.self)
		}
	}
	t.rescanned = slices.Delete(t.rescanned, 0, len(t.rescanned))
}

// ToViewers sends a packet to those who see an entity.
func (t *Tracker) ToViewers(e *entity.Entity, p packet.Packet) {
	en := t.byID[e.ID]
	if en != nil {
		t.send(en, p)
	}
}

// ToViewersAndSelf is ToViewers, and includes the entity if it is a player.
func (t *Tracker) ToViewersAndSelf(e *entity.Entity, p packet.Packet) {
	en := t.byID[e.ID]
	if en != nil {
		t.send(en, p)
		en.sendSelf(&t.span)
	}
}

func (t *Tracker) send(en *entry, p packet.Packet) {
	t.span.Only(p)
	for i := range en.viewers.EachSet() {
		v := t.viewers[i]
		if v.out.Load() < conn.Overload {
			v.out.Append(&t.span)
		} else {
			v.withdraw(en)
			v.SendRemovals()
		}
	}
}

// withoutIndex removes an element by moving the last into its place.
func withoutIndex[T any](list []T, i int) []T {
	last := len(list) - 1
	list[i] = list[last]
	return slices.Delete(list, last, last+1)
}

// without removes an element from a list whose order does not matter.
func without[T comparable](list []T, element T) []T {
	i := slices.Index(list, element)
	if i >= 0 {
		return withoutIndex(list, i)
	}
	return list
}
