package api

import (
	"errors"
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/world"
)

// ErrUnloaded says that a place in a save is not in memory. [World.Load] brings it.
// It never comes from an arena, nor during the server's start, which waits for the disk instead.
var ErrUnloaded = errors.New("that place is not loaded")

const (
	maxBoxChunks = 4096
	maxFill      = 1 << 22 // blocks
)

// box is the cells from lo to hi.
type box struct{ lo, hi geom.BlockPos }

func boxOf(a, b BlockPos) (box, error) {
	for _, corner := range []BlockPos{a, b} {
		if !world.Holds(geom.BlockPos(corner)) {
			return box{}, fmt.Errorf("%d, %d, %d is outside the world", corner.X, corner.Y, corner.Z)
		}
	}
	lo := geom.BlockPos{X: min(a.X, b.X), Y: min(a.Y, b.Y), Z: min(a.Z, b.Z)}
	hi := geom.BlockPos{X: max(a.X, b.X), Y: max(a.Y, b.Y), Z: max(a.Z, b.Z)}
	chunks := int64(hi.Chunk().X-lo.Chunk().X+1) * int64(hi.Chunk().Z-lo.Chunk().Z+1)
	if chunks > maxBoxChunks {
		return box{}, fmt.Errorf("the box lies in %d chunks; the limit is %d", chunks, maxBoxChunks)
	}
	return box{lo, hi}, nil
}

// reach makes sure of a box's chunks, as far as that holds up no tick.
func (w *World) reach(corner, opposite BlockPos) (box, error) {
	if !w.Exists() {
		return box{}, ErrGone
	}
	b, err := boxOf(corner, opposite)
	if err != nil || w.active(b) {
		return b, err
	}
	blocks := w.zone.World
	if !blocks.InMemory() && w.server.game.Ticks() > 0 {
		return b, ErrUnloaded
	}
	blocks.WhenActive(b.lo.Chunk(), b.hi.Chunk(), func(failure error) { err = failure })
	blocks.FinishWaits()
	return b, err
}

func (w *World) active(b box) bool {
	for pos := range geom.Chunks(b.lo.Chunk(), b.hi.Chunk()) {
		if !w.zone.World.Active(pos) {
			return false
		}
	}
	return true
}

// Load brings the box between two corners into memory, and then calls a function, which may be at once.
// The box stays for five seconds after that, or as long as a player is near.
func (w *World) Load(corner, opposite BlockPos, then func(error)) {
	tell := func(err error) {
		if !w.server.scope.Closed() {
			w.scope.Guard("what follows a Load", func() { then(err) })
		}
	}
	b, err := w.reach(corner, opposite)
	if !errors.Is(err, ErrUnloaded) {
		tell(err)
		return
	}
	w.zone.World.WhenActive(b.lo.Chunk(), b.hi.Chunk(), tell)
}

// Block is what fills a cell. Above and below the world that is air.
func (w *World) Block(pos BlockPos) (Block, error) {
	column := BlockPos{X: pos.X, Z: pos.Z}
	_, err := w.reach(column, column)
	if err != nil {
		return Block{}, err
	}
	return blockOf(w.zone.World.Block(geom.BlockPos(pos))), nil
}

// SetBlock changes a cell, and updates its neighbours. What was there drops nothing.
func (w *World) SetBlock(pos BlockPos, b Block) error { return w.Fill(pos, pos, b) }

// Fill is SetBlock for the box between two corners, of up to 4 million cells.
func (w *World) Fill(corner, opposite BlockPos, b Block) error {
	state, err := b.state()
	if err != nil {
		return err
	}
	cells, err := w.reach(corner, opposite)
	if err != nil {
		return err
	}
	lo, hi := cells.lo, cells.hi
	size := (hi.X - lo.X + 1) * (hi.Y - lo.Y + 1) * (hi.Z - lo.Z + 1)
	if size > maxFill {
		return fmt.Errorf("the box has %d cells; the limit is %d", size, maxFill)
	}
	zone := w.zone
	var changed []geom.BlockPos
	zone.World.Bulk(lo, hi, func() {
		for pos := range geom.Cells(lo, hi) {
			if zone.Behaviour.Overwrite(pos, state, nil) {
				changed = append(changed, pos)
			}
		}
	})
	for _, pos := range changed { // only now, so that the blocks of one fill can support each other
		zone.World.NotifyNeighbours(pos, state.ID())
	}
	return nil
}

// Surface is the cell above the highest solid block of a column.
func (w *World) Surface(x, z int) (BlockPos, error) {
	column := BlockPos{X: x, Z: z}
	_, err := w.reach(column, column)
	if err != nil {
		return BlockPos{}, err
	}
	return BlockPos(w.zone.World.Surface(x, z)), nil
}
