package window

import "mc47/internal/prefetch"

// AddMemory lists what CloseIfUnusable reads.
func (s *Set) AddMemory(list *prefetch.List) { list.Add(prefetch.Of(s), prefetch.Of(s.own)) }

// AddSlotMemory lists what Update reads besides.
func (s *Set) AddSlotMemory(list *prefetch.List) { s.own.AddReportMemory(list) }
