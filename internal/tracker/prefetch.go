package tracker

import "mc47/internal/prefetch"

// prefetchAhead asks for what the updates of the coming entries read, a step at a time.
func prefetchAhead(coming []*entry) {
	const entityLead, entryLead = 8, 16
	if len(coming) <= entryLead {
		return
	}
	prefetch.Of(coming[entryLead]).Fetch()
	e := coming[entityLead].Entity
	if e != nil { // see prefetch.Of
		prefetch.List{prefetch.Of(&e.Chunk), prefetch.Of(&e.Vehicle), prefetch.Of(&e.Body), prefetch.Of(&e.Metadata).Head()}.Fetch()
	}
}
