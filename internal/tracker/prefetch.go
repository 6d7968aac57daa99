package tracker

import "mc47/internal/prefetch"

// prefetchAhead asks for what the updates of the coming entries read, a step at a time.
func prefetchAhead(coming []*entry) {
	const attributesLead, listLead, entityLead, entryLead = 4, 8, 16, 24
	if len(coming) <= entryLead {
		return
	}
	prefetch.Of(coming[entryLead]).Fetch()
	e := coming[entityLead].Entity
	if e != nil { // see prefetch.Of
		prefetch.List{prefetch.Of(&e.Chunk), prefetch.Of(&e.Attributes), prefetch.Of(&e.Body), prefetch.Of(&e.Metadata).Head()}.Fetch()
	}
	if coming[listLead].passIsDue() {
		prefetch.OfSlice(coming[listLead].Attributes).Fetch()
	}
	if coming[attributesLead].passIsDue() {
		for _, a := range coming[attributesLead].Attributes {
			if a != nil {
				prefetch.Of(&a.Changed).Fetch()
			}
		}
	}
}

func (en *entry) passIsDue() bool { return en.ticks%en.Kind.Tracker.Interval == 0 }
