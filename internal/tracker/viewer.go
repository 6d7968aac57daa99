package tracker

import (
	"iter"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"mc47/internal/entity"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

// maxRemovals bounds those that wait. A dead player has no updates to send them in.
const maxRemovals = 1 << 16

// Viewer is a client that is shown entities.
type Viewer struct {
	// Player is the client's present life. Replace it while it is out of the level.
	Player *entity.Player

	tracker  *Tracker
	index    uint // in Tracker.viewers
	out      *conn.Batch
	sees     bitset.BitSet // of Tracker.entries
	cells    []*cell
	removals packet.Destroy
	behind   bool // it may have had no room for an entity that it should see
}

// AddViewer registers a client, before its player is added.
func (t *Tracker) AddViewer(p *entity.Player, out *conn.Batch) *Viewer {
	v := &Viewer{Player: p, tracker: t, index: uint(len(t.viewers)), out: out}
	t.viewers, t.viewerOf[p.ID] = append(t.viewers, v), v
	return v
}

// RemoveViewer forgets a client that sees nothing and has no chunks.
func (t *Tracker) RemoveViewer(v *Viewer) {
	delete(t.viewerOf, v.Player.ID)
	last := t.viewers[len(t.viewers)-1]
	for en := range last.seen() {
		en.viewers.Clear(last.index).Set(v.index)
	}
	last.index = v.index
	t.viewers = withoutIndex(t.viewers, int(v.index))
}

// seen visits the entities that the client has been shown. The visitor may hide them.
func (v *Viewer) seen() iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for i := range v.sees.EachSet() {
			if !yield(v.tracker.entries[i]) {
				return
			}
		}
	}
}

// HideAll takes every entity from the client's sight. Removing its player does
// this too, but as in vanilla later rescans show a dead player entities anew.
func (v *Viewer) HideAll() {
	for en := range v.seen() {
		v.hide(en)
	}
}

// SendRemovals sends the removals that have been gathered, as one packet.
func (v *Viewer) SendRemovals() {
	if len(v.removals.Entities) > 0 {
		v.out.Add(&v.removals)
		v.removals.Entities = v.removals.Entities[:0]
	}
}

// Rescan looks again at who sees a player, and whom it sees.
func (t *Tracker) Rescan(v *Viewer) {
	en := t.byID[v.Player.ID]
	if en != nil {
		t.rescanEntry(en)
	}
	t.rescanViewer(v)
}

// Reconsider looks again at whether one client sees one entity.
func (t *Tracker) Reconsider(v *Viewer, e *entity.Entity) {
	en := t.byID[e.ID]
	if en != nil && (v.sees.Test(en.index) || slices.Contains(v.cells, en.cell)) {
		t.reconsider(v, en)
	}
}

// ShowWithoutChunk shows an entity to all in range, even if they have yet to be sent its chunk.
func (t *Tracker) ShowWithoutChunk(e *entity.Entity) {
	for _, v := range t.viewers {
		t.reconsider(v, t.byID[e.ID])
	}
}

// visible reports whether a viewer may see the entry with an index.
func (t *Tracker) visible(i uint, v *Viewer) bool {
	s := &t.spots[i]
	return s.reaches(&v.Player.Pos) && (!s.player || t.entries[i].self != v && t.entries[i].Player.ShownTo(v.Player))
}

// rescanEntry tests every player that sees the entity or could come to.
func (t *Tracker) rescanEntry(en *entry) {
	for i := range en.viewers.EachSet() {
		v := t.viewers[i]
		if !t.visible(en.index, v) {
			v.hide(en)
		}
	}
	t.span.Reset()
	for _, v := range en.cell.watchers {
		if !en.viewers.Test(v.index) && t.visible(en.index, v) && v.hasRoomFor(en) {
			if t.span.Empty() {
				t.addSpawn(&t.span, en)
			}
			v.out.Append(&t.span)
			v.see(en)
		}
	}
}

// rescanViewer tests every entity that the player sees or could come to.
func (t *Tracker) rescanViewer(v *Viewer) {
	for i := range v.sees.EachSet() {
		s := &t.spots[i]
		if (s.player || !s.reaches(&v.Player.Pos)) && !t.visible(i, v) { // most need no call
			v.hide(t.entries[i])
		}
	}
	t.showMissing(v)
}

// showMissing shows the player what it could see and does not.
func (t *Tracker) showMissing(v *Viewer) {
	for _, c := range v.cells {
		for _, i := range c.entries {
			if !v.sees.Test(i) && t.visible(i, v) {
				t.show(v, t.entries[i])
			}
		}
	}
}

// reconsider tests one entity in a chunk that the player has.
func (t *Tracker) reconsider(v *Viewer, en *entry) {
	seen, visible := v.sees.Test(en.index), t.visible(en.index, v)
	switch {
	case visible && !seen:
		t.show(v, en)
	case seen && !visible:
		v.hide(en)
	}
}

func (t *Tracker) show(v *Viewer, en *entry) {
	if v.hasRoomFor(en) {
		t.addSpawn(v.out, en)
		v.see(en)
	}
}

func (v *Viewer) see(en *entry) {
	v.sees.Set(en.index)
	en.viewers.Set(v.index)
	en.motion = en.Motion // vanilla's quirk: the other viewers miss a pending change
}

// hide removes a player at once, and anything else at the viewer's next update.
func (v *Viewer) hide(en *entry) {
	v.sees.Clear(en.index)
	en.viewers.Clear(v.index)
	if en.Player == nil {
		v.removals.Entities = append(v.removals.Entities, en.id())
		if len(v.removals.Entities) == maxRemovals {
			v.SendRemovals()
		}
		return
	}
	destroy := &v.tracker.spare.destroy
	destroy.Entities = append(destroy.Entities[:0], en.id())
	v.out.Add(destroy)
}
