package world

import (
	"mc47/internal/geom"
	"mc47/internal/prefetch"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// settleRetries is how often a worker starts anew because blocks have changed meanwhile, as
// the springs of new ground make them. Then the tick does the work, or it could go on for ever.
const settleRetries = 8

// settleLater lets in the light from an active chunk's neighbours.
func (w *World) settleLater(c *loaded, retries int) {
	c.settling = true
	area, version, edits := c.area(), c.Column.Version(), c.editsAround()
	w.Jobs.Go(func() { light.Settle(area) }, func() {
		c.settling = false
		if c.dropped.Load() || !c.active() {
			return
		}
		// An edit next door counts too: it may have put out a light that the worker let in.
		stale := c.Column.Version() != version || c.editsAround() != edits
		if stale && retries > 0 {
			w.settleLater(c, retries-1)
			return
		}
		if stale {
			area = c.area()
			light.Settle(area)
		}
		unchanged := c.savedVersion == c.Column.Version()
		c.Column, c.Lit = area[1][1], true
		if unchanged { // light alone is no reason to save
			c.savedVersion = c.Column.Version()
		}
	})
}

// area is a snapshot of an active chunk and its neighbours.
func (c *loaded) area() *[3][3]*chunk.Column {
	for near := range c.others() {
		near.prefetchHead()
	}
	for near := range c.others() {
		prefetch.Of(near.Column).Fetch()
	}
	var area [3][3]*chunk.Column
	for x, row := range c.around {
		for z, near := range row {
			area[x][z] = near.Column.Clone()
		}
	}
	return &area
}

func (c *loaded) editsAround() int {
	edits := c.edits
	for neighbour := range c.others() {
		edits += neighbour.edits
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
