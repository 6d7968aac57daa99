package strict

import "mc47/internal/prefetch"

// AddMemory lists what judging a plain move reads.
func (m *Mover) AddMemory(list *prefetch.List) {
	list.Add(prefetch.Of(m), prefetch.OfSlice(m.guesses))
}

// Memory is that of the marks that wait for an answer.
func (s *Sequence) Memory() prefetch.Span { return prefetch.OfSlice(s.waiting) }
