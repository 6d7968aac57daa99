package client

import (
	"fmt"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/world/chunk"
)

const (
	overworld = 0
	// maxColumns is nearly four times the widest view that vanilla offers.
	maxColumns = 1 << 14
)

// World is the blocks that a client has been sent.
type World struct {
	Space physics.Space

	dimension int32
	columns   map[geom.ChunkPos]*chunk.Column
	moving    []*movingBlock // in the order that they tick
	movingAt  map[geom.BlockPos]*movingBlock
}

func newWorld(dimension int32) *World {
	w := &World{dimension: dimension, columns: map[geom.ChunkPos]*chunk.Column{}, movingAt: map[geom.BlockPos]*movingBlock{}}
	w.Space = physics.Space{Source: w, Border: new(geom.DefaultBorder()), Lacks: w.Lacks}
	return w
}

// Block returns the state of a cell: air where no column is loaded.
func (w *World) Block(pos geom.BlockPos) block.State {
	if column := w.columns[pos.Chunk()]; column != nil {
		return column.Block(pos.X, pos.Y, pos.Z)
	}
	return 0
}

// Lacks reports whether a column is not loaded.
func (w *World) Lacks(pos geom.ChunkPos) bool { return w.columns[pos] == nil }

// Load adds a column, in place of any that is there.
func (w *World) Load(pos geom.ChunkPos, column *chunk.Column) error {
	if len(w.columns) >= maxColumns && w.Lacks(pos) {
		return fmt.Errorf("more than %d columns are loaded", maxColumns)
	}
	w.columns[pos] = column
	return nil
}

// Change sets blocks. Those outside the loaded columns are dropped.
func (w *World) Change(changes ...packet.BlockChange) {
	for _, change := range changes {
		w.set(change.Pos, chunk.DecodeState(change.State))
	}
}

func (w *World) set(pos geom.BlockPos, state block.State) {
	column := w.columns[pos.Chunk()]
	if column != nil && holdsHeight(pos) {
		column.SetBlock(pos.X, pos.Y, pos.Z, state)
	}
	if !state.Is(block.PistonExtension) {
		delete(w.movingAt, pos)
	}
}

func holdsHeight(pos geom.BlockPos) bool { return pos.Y >= 0 && pos.Y < chunk.Height }

func (w *World) receive(p packet.Packet) error {
	switch p := p.(type) {
	case *packet.Chunk:
		return w.receiveChunk(p)
	case *packet.Chunks:
		return w.receiveChunks(p)
	case *packet.BlockChanges:
		w.Change(p.Changes...)
	case *packet.BlockChange:
		w.Change(*p)
	case *packet.BlockAction:
		w.stroke(p)
	case *packet.Explosion:
		w.explode(p)
	case *packet.Border:
		w.moveBorder(p)
	}
	return nil
}

// receiveChunk ignores data left over, as the real client does.
func (w *World) receiveChunk(p *packet.Chunk) (err error) {
	layout := chunk.Layout{Sections: p.Sections, SkyLight: w.dimension == overworld, Biomes: p.Full}
	switch {
	case p.Full && p.Sections == 0:
		delete(w.columns, p.ChunkPos)
	case p.Full:
		_, err = w.decode(p.ChunkPos, new(chunk.Column), p.Data, layout)
	case !w.Lacks(p.ChunkPos):
		_, err = w.decode(p.ChunkPos, w.columns[p.ChunkPos], p.Data, layout)
	}
	return err
}

func (w *World) receiveChunks(p *packet.Chunks) (err error) {
	data := p.Data
	for _, header := range p.Columns {
		layout := chunk.Layout{Sections: header.Sections, SkyLight: p.SkyLight, Biomes: true}
		data, err = w.decode(header.ChunkPos, new(chunk.Column), data, layout)
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *World) decode(pos geom.ChunkPos, column *chunk.Column, data []byte, layout chunk.Layout) (rest []byte, err error) {
	rest, err = column.Decode(data, layout)
	if err != nil {
		return nil, fmt.Errorf("column %d, %d: %w", pos.X, pos.Z, err)
	}
	return rest, w.Load(pos, column)
}

// moveBorder takes a resize as done at once, since its pace is on the wall clock.
func (w *World) moveBorder(p *packet.Border) {
	switch border := w.Space.Border; p.Action {
	case packet.BorderSize:
		border.Size = p.Size
	case packet.BorderResize:
		border.Size = p.TargetSize
	case packet.BorderCentre:
		border.X, border.Z = p.X, p.Z
	case packet.BorderInitialise:
		*border = geom.Border{X: p.X, Z: p.Z, Size: p.TargetSize, Limit: float64(p.PortalLimit)}
	}
}
