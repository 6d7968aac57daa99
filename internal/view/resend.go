package view

import "mc47/internal/geom"

// ResendBlockEntity gives a client back what it lost by predicting that a block was gone.
func (v *View) ResendBlockEntity(pos geom.BlockPos) {
	if v.Has(pos.Chunk()) {
		v.streamer.sendBlockEntity(pos, v)
	}
}
