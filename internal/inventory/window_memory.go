package inventory

import "mc47/internal/prefetch"

// AddReportMemory lists what Report reads.
func (w *Window) AddReportMemory(list *prefetch.List) {
	list.Add(prefetch.Of(w), prefetch.OfSlice(w.shown), prefetch.Of(&w.player.Main), prefetch.Of(&w.player.loose))
	for i := range w.slots[:w.main] {
		list.Add(prefetch.Of(&w.slots[i].stack), prefetch.Of(w.slots[i].stack))
	}
}
