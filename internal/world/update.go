package world

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

const (
	// maxUpdateDepth is how far updates nest, since a stack overflow cannot be
	// recovered. A network of wire nests some hundreds deep.
	maxUpdateDepth = 4096
	// maxLateUpdates is how many may follow in a tick from those that lay deeper.
	// The rest wait for the next tick, so that a chain without end cannot stop the game.
	maxLateUpdates = 1 << 20
)

// updateOrder is the order in which vanilla updates a cell's neighbours.
var updateOrder = [...]geom.Face{geom.West, geom.East, geom.Down, geom.Up, geom.North, geom.South}

type update struct {
	pos geom.BlockPos
	by  block.ID
}

type updates struct {
	depth     int
	postponed []*loaded // the chunk of each that lay too deep; oldest first
	late      int       // run in this tick since the first was postponed
}

// Notify updates one cell: its block reacts at once, and all that it sets off is
// done before Notify returns. by is the block that caused it.
func (w *World) Notify(pos geom.BlockPos, by block.ID) {
	w.runUpdate(update{pos, by})
	if w.updates.depth == 0 {
		w.runPostponedUpdates()
	}
}

// NotifyNeighbours updates the six cells around one.
func (w *World) NotifyNeighbours(pos geom.BlockPos, by block.ID) {
	for _, side := range updateOrder {
		w.Notify(pos.Side(side), by)
	}
}

// NotifyNeighboursExcept is NotifyNeighbours without one side.
func (w *World) NotifyNeighboursExcept(pos geom.BlockPos, by block.ID, except geom.Face) {
	for _, side := range updateOrder {
		if side != except {
			w.Notify(pos.Side(side), by)
		}
	}
}

// NotifyWide is NotifyNeighbours for each neighbour of a cell. It reaches what
// the cell powers through a conductor.
func (w *World) NotifyWide(pos geom.BlockPos, by block.ID) {
	for _, side := range geom.Faces {
		w.NotifyNeighbours(pos.Side(side), by)
	}
}

// NotifyComparators updates those beside a cell or behind a conductor beside it,
// whichever way they point.
func (w *World) NotifyComparators(pos geom.BlockPos, by block.ID) {
	for _, side := range geom.Horizontals {
		at := pos.Side(side)
		if w.Block(at).Kind().NormalCube {
			at = at.Side(side)
		}
		state := w.Block(at)
		if state.Is(block.UnpoweredComparator) || state.Is(block.PoweredComparator) {
			w.Notify(at, by)
		}
	}
}

func (w *World) runUpdate(u update) {
	state := w.Block(u.pos)
	changed := w.behaviour(state).NeighbourChanged
	if changed == nil {
		return
	}
	if w.updates.depth == maxUpdateDepth {
		w.postpone(u)
		return
	}
	if len(w.updates.postponed) > 0 {
		w.updates.late++
	}
	w.updates.depth++
	defer func() { w.updates.depth-- }() // the game outlives a panic in a player's packet
	changed(u.pos, state, u.by)
}
