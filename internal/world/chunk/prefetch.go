package chunk

import "mc47/internal/prefetch"

// These ask for the memory on the way to a cell, each for what the next one reads.

// PrefetchLink is the first step.
func (c *Column) PrefetchLink(y int) {
	if c != nil { // see prefetch.Of
		prefetch.Of(&c.sections[y>>4&(Sections-1)]).Fetch()
	}
}

// PrefetchSection is the second step.
func (c *Column) PrefetchSection(y int) {
	s := c.sections[y>>4&(Sections-1)]
	if s != nil {
		prefetch.Of(s).Fetch()
	}
}

// PrefetchCells is the last step. It includes what the section has of the cells below and above.
func (c *Column) PrefetchCells(x, y, z int) {
	s := c.sections[y>>4&(Sections-1)]
	if s == nil || s.indices == nil {
		return
	}
	word := func(layer int) prefetch.Span { return prefetch.Of(&s.indices[Index(x, layer, z)<<s.shift>>6]) }
	prefetch.List{prefetch.Of(&s.palette[0]), word(y), word(y - 1), word(y + 1), word(y + 2)}.Fetch()
}

// PrefetchVersion asks for what Version reads.
func (c *Column) PrefetchVersion() {
	if c != nil {
		prefetch.Of(&c.version).Fetch()
	}
}

// Prefetch asks for what At reads.
func (s *Skyline) Prefetch(x, z int) {
	if s != nil {
		prefetch.Of(s.airAt(x, z)).Fetch()
	}
}
