package world

import "mc47/internal/geom"

// Version points to a number that changes whenever Block would give another answer for any cell.
func (w *World) Version() *uint64 { return &w.version }

// BlocksVersion changes with any change to the chunks that reach within some blocks of a cell.
func (w *World) BlocksVersion(cell geom.BlockPos, reach int) (sum uint64) {
	for pos := range geom.Chunks(cell.Add(-reach, 0, -reach).Chunk(), cell.Add(reach, 0, reach).Chunk()) {
		column := w.Column(pos)
		if column != nil {
			sum += column.Version()
		}
	}
	return sum
}

// NearReach is how far from a cell NearVersion heeds changes.
const NearReach = 2

// NearVersion is a quicker BlocksVersion, for as long as the cell stays the same and its chunk
// stays loaded. It is 0 if that is not loaded.
func (w *World) NearVersion(cell geom.BlockPos) uint64 {
	c := w.find(cell.Chunk())
	if c == nil {
		return 0
	}
	return c.nearEdits
}

func (c *loaded) noteEdit(cell geom.BlockPos) {
	c.edits++
	for pos := range geom.Chunks(cell.Add(-NearReach, 0, -NearReach).Chunk(), cell.Add(NearReach, 0, NearReach).Chunk()) {
		near := c.beside(pos)
		if near != nil {
			near.nearEdits++
		}
	}
}
