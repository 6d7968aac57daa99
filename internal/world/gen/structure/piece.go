package structure

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
)

// Piece is a room, a house or the like. It is only data, so a saved one is
// built the same by any later layouts. Once it is planned it never changes.
type Piece struct {
	Name                    string
	Box                     gen.Box
	AvoidsLiquid            bool // it is left out if it touches any
	Entities, BlockEntities []Tagged

	cells []Cell // by x, y and z; nil in a piece of vanilla's
}

// Tagged is the saved fields of what is in a cell.
type Tagged struct {
	Pos  geom.BlockPos
	Tags nbt.Compound
}

// Cell is a block, and the rule by which it is built. Zero leaves the land as it is.
type Cell uint16

// The rules. Saved plans hold these numbers.
const (
	Always  Cell = 1 << 12
	InGap   Cell = 2 << 12 // only where the land is not solid
	Footing Cell = 3 << 12 // likewise, and on down to the ground

	ruleMask Cell = 15 << 12
)

// Of is a rule with its block.
func (c Cell) Of(state block.State) Cell { return c | Cell(state) }

// State is the cell's block.
func (c Cell) State() block.State { return block.State(c &^ ruleMask) }

// NewPiece returns a piece that builds nothing yet.
func NewPiece(name string, box gen.Box) *Piece {
	return &Piece{Name: name, Box: box, cells: make([]Cell, box.Volume())}
}

// Set drops a cell outside the box.
func (p *Piece) Set(pos geom.BlockPos, cell Cell) {
	if p.Box.Contains(pos) {
		p.cells[p.index(pos)] = cell
	}
}

func (p *Piece) index(pos geom.BlockPos) int {
	size, corner := p.Box.Size(), p.Box.Min
	return ((pos.X-corner.X)*size.Y+pos.Y-corner.Y)*size.Z + pos.Z - corner.Z
}

// build makes the part that lies within a clip.
func (p *Piece) build(area *gen.Area, clip gen.Box) {
	if p.cells == nil || !p.Box.Meets(clip) {
		return
	}
	// Each area looks at the whole piece, so all agree on one of up to 23 blocks.
	if p.AvoidsLiquid && area.HadLiquid(p.Box.Grow(1, 1, 1)) {
		return
	}
	part := p.Box.Intersection(clip)
	for pos := range geom.Cells(part.Min, part.Max) {
		p.cells[p.index(pos)].build(area, pos)
	}
	for _, t := range p.BlockEntities {
		if part.Contains(t.Pos) {
			area.SetBlockEntity(t.Pos, t.Tags)
		}
	}
	for _, t := range p.Entities {
		if part.Contains(t.Pos) {
			area.AddEntity(t.Pos, t.Tags)
		}
	}
}

func (c Cell) build(area *gen.Area, pos geom.BlockPos) {
	switch c & ruleMask {
	case Always:
		area.SetBlock(pos, c.State())
	case InGap:
		if !area.Block(pos).IsSolid() {
			area.SetBlock(pos, c.State())
		}
	case Footing:
		for ; pos.Y > 0 && !area.Block(pos).IsSolid(); pos.Y-- {
			area.SetBlock(pos, c.State())
		}
	}
}
