package tracker

import (
	"mc47/internal/net/conn"
	"mc47/internal/prefetch"
)

// gather sends the client this tick's spans of all that it sees. Those of
// neighbouring entries are neighbours too, so a crowd takes a copy or two.
func (v *Viewer) gather(spans *conn.Batch, marks []conn.Mark) {
	for from, more := v.sees.NextSet(0); more; {
		to, found := v.sees.NextClear(from)
		if !found {
			to = v.sees.Len()
		}
		if v.out.Load()+marks[to].LoadSince(marks[from]) < conn.Overload {
			v.out.AppendRange(spans, marks[from], marks[to])
		} else {
			v.gatherWhatFits(spans, marks, from, to)
		}
		from, more = v.sees.NextSet(to)
	}
}

// prefetchViewers is prefetchAhead for gathering.
func prefetchViewers(coming []*Viewer) {
	const endLead, listenerLead, listsLead, viewerLead = 3, 6, 9, 12
	if len(coming) <= viewerLead {
		return
	}
	prefetch.Of(coming[viewerLead]).Fetch()
	v := coming[listsLead]
	prefetch.List{prefetch.OfSlice(v.sees.Words()), prefetch.Of(v.out)}.Fetch()
	prefetch.OfSlice(coming[listenerLead].out.ListenerMemory).Fetch()
	coming[endLead].out.ListenerMemory.Fetch()
	coming[endLead].out.FreeMemory().Fetch()
}
