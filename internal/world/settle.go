package world

import (
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// settleLater lets in the light from an active chunk's neighbours.
func (w *World) settleLater(c *loaded) {
	c.settling = true
	area, version, edits := w.area(c.Pos), c.Column.Version(), w.editsAround(c.Pos)
	w.Jobs.Go(func() { light.Settle(area) }, func() {
		c.settling = false
		if c.dropped.Load() || !c.active() {
			return
		}
		// An edit next door counts too: it may have put out a light that the worker let in.
		if c.Column.Version() != version || w.editsAround(c.Pos) != edits {
			area = w.area(c.Pos)
			light.Settle(area) // trying again later could go on for ever
		}
		unchanged := c.savedVersion == c.Column.Version()
		c.Column, c.Lit = area[1][1], true
		if unchanged { // light alone is no reason to save
			c.savedVersion = c.Column.Version()
		}
	})
}

// area is a snapshot of an active chunk and its neighbours.
func (w *World) area(centre geom.ChunkPos) *[3][3]*chunk.Column {
	var area [3][3]*chunk.Column
	for pos := range centre.Around(1) {
		area[1+pos.X-centre.X][1+pos.Z-centre.Z] = w.Column(pos).Clone()
	}
	return &area
}

func (w *World) editsAround(centre geom.ChunkPos) (edits int) {
	for pos := range centre.Around(1) {
		edits += w.find(pos).edits
	}
	return edits
}

// relight lights some chunks and the ring around them from scratch. One that
// lacks a neighbour loses that neighbour's light, and has to settle again.
func (w *World) relight(lo, hi geom.ChunkPos) {
	w.lighting.Relight(lo, hi)
	for pos := range withRing(lo, hi) {
		if c := w.find(pos); c != nil && !c.active() {
			c.Lit = false
		}
	}
}
