package world

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// maxUpdateDepth is how far updates nest, since a stack overflow cannot be
// recovered. A network of wire nests some hundreds deep.
const maxUpdateDepth = 4096

// updateOrder is the order in which vanilla updates a cell's neighbours.
var updateOrder = [...]geom.Face{geom.West, geom.East, geom.Down, geom.Up, geom.North, geom.South}

type update struct {
	pos geom.BlockPos
	by  block.ID
}

type updates struct {
	depth int
	work  int // in this tick
	// The chunks with postponed updates: those that may go on at once, and those that wait for the next tick.
	ready, slowed []*loaded
}

// Notify updates one cell: its block reacts at once, and all that it sets off is
// done before Notify returns. by is the block that caused it.
func (w *World) Notify(pos geom.BlockPos, by block.ID) {
	w.runUpdate(update{pos, by})
	if w.updates.depth == 0 && len(w.updates.ready) > 0 {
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
		at, found := w.comparatorToward(pos, side)
		if found {
			w.Notify(at, by)
		}
	}
}

// HasComparators reports whether NotifyComparators would update any.
func (w *World) HasComparators(pos geom.BlockPos) bool {
	return slices.ContainsFunc(geom.Horizontals[:], func(side geom.Face) bool {
		_, found := w.comparatorToward(pos, side)
		return found
	})
}

func (w *World) comparatorToward(pos geom.BlockPos, side geom.Face) (at geom.BlockPos, found bool) {
	at = pos.Side(side)
	state := w.Block(at)
	if state.Kind().NormalCube {
		at = at.Side(side)
		state = w.Block(at)
	}
	return at, state.Is(block.UnpoweredComparator) || state.Is(block.PoweredComparator)
}

func (w *World) runUpdate(u update) {
	c := w.find(u.pos.Chunk())
	if c == nil {
		return
	}
	state := c.Column.Block(u.pos.X, u.pos.Y, u.pos.Z)
	row := w.behaviour(state)
	if row.NeighbourChanged == nil {
		return
	}
	if w.updates.depth == maxUpdateDepth || row.WaitsForChunks && !c.active() || !w.charge(c, u.pos, 1) {
		w.postpone(c, u)
		return
	}
	w.updates.depth++
	defer func() { w.updates.depth-- }() // the game outlives a panic in a player's packet
	row.NeighbourChanged(u.pos, state, u.by)
}
