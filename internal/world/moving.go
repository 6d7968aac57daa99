package world

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Move tells that a piston has begun to move a block.
type Move struct {
	To       geom.BlockPos
	Facing   geom.Face // the piston's
	Launches bool      // it is slime that is pushed
}

// Obstacle is a block entity that stops bodies with a box of its own: a block that a piston moves.
type Obstacle interface {
	Obstacle(block.Source, geom.BlockPos) (geom.Box, bool)
}

// MovingBox is the box of the moving block in a cell, if it has one.
func (w *World) MovingBox(pos geom.BlockPos) (geom.Box, bool) {
	moving, ok := w.BlockEntity(pos).(Obstacle)
	if !ok {
		return geom.Box{}, false
	}
	return moving.Obstacle(w, pos)
}

// MayMove reports whether a piston may take a block from a cell to another.
func (w *World) MayMove(from, to geom.BlockPos) bool {
	return w.Border.Holds(from) && w.Editable(from) && w.Editable(to)
}
