package world

import "mc47/internal/geom"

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
