package world

import "mc47/internal/geom"

// HasStandIns reports whether any chunk has been found damaged since the world was opened.
func (w *World) HasStandIns() bool { return w.metDamage }

// StandIn reports whether a box reaches into terrain that only stands in for a
// damaged chunk. That is never saved, so whatever is left there is lost.
func (w *World) StandIn(box geom.Box) bool {
	if !w.metDamage {
		return false
	}
	for pos := range geom.Chunks(box.Min.Chunk(), box.Max.Chunk()) {
		c := w.find(pos)
		if c != nil && c.damaged {
			return true
		}
	}
	return false
}

// Keeps reports whether an entity with some box would be saved.
func (w *World) Keeps(pos geom.Vec, box geom.Box) bool {
	return w.Column(pos.Chunk()) != nil && !w.StandIn(box)
}
