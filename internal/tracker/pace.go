package tracker

import "mc47/internal/net/conn"

// hasRoomFor reports whether the client can be shown an entity now. If not,
// CatchUp will show it.
func (v *Viewer) hasRoomFor(en *entry) bool {
	limit := conn.SceneryLoad
	if en.Player != nil {
		limit = conn.TerrainLoad
	}
	room := v.out.Load() < limit
	v.behind = v.behind || !room
	return room
}

// CatchUp shows the client the entities that it had no room for, as far as it now has.
func (v *Viewer) CatchUp() {
	if v.behind && v.out.Load() < conn.TerrainLoad {
		v.behind = false
		v.tracker.showMissing(v)
	}
}

// withdraw takes an entity from a client that has no room for news of it. Leaving
// the news out would not do, since relative moves add up.
func (v *Viewer) withdraw(en *entry) {
	v.hide(en)
	v.behind = true
}

// gatherWhatFits is gather for the entries from one index up to another, whose
// spans together would overload the client.
func (v *Viewer) gatherWhatFits(spans *conn.Batch, marks []conn.Mark, from, to uint) {
	for i := from; i < to; i++ {
		switch {
		case marks[i] == marks[i+1]:
		case v.out.Load() < conn.Overload:
			v.out.AppendRange(spans, marks[i], marks[i+1])
		default:
			v.withdraw(v.tracker.entries[i])
		}
	}
	v.SendRemovals() // they must not follow a new spawn
}
