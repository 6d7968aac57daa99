package gen

import (
	"math/bits"
	"sync"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
)

// An area's window is its four chunks and the ring around them, into which
// features now and then look.
const (
	windowChunks = 4
	windowSize   = windowChunks * 16
)

// Area is the 2 by 2 chunks that one population works on. It starts bare and
// sees no other population, so the order in which areas are made is of no
// consequence. All positions are the world's.
type Area struct {
	corner   geom.BlockPos // of the window
	bare     [windowChunks][windowChunks]*chunk.Column
	shape    func(geom.ChunkPos) *chunk.Column
	sections [windowChunks][windowChunks][chunk.Sections]*unpacked
	ceiling  int // only air lies at this height and above, in the chunks seen so far

	entities             []placed
	blockEntities, ticks []placed
	reserved             []Box
	reservedTop          int
}

// unpacked is a section laid out for quick changes.
type unpacked struct {
	cells   [chunk.SectionCells]block.State
	written [chunk.SectionCells / 64]uint64
}

var spareSections = sync.Pool{New: func() any { return new(unpacked) }}

// placed is a saved tag, and the block that it came with.
type placed struct {
	pos   geom.BlockPos
	state block.State
	tag   nbt.Compound
}

// NewArea is the area of the chunk at pos. The bare column dx east and dz south
// of it is bare[dx][dz], and is only read. shape makes any other that is needed.
func NewArea(pos geom.ChunkPos, bare [2][2]*chunk.Column, shape func(geom.ChunkPos) *chunk.Column) *Area {
	a := &Area{corner: pos.Block(-16, 0, -16), shape: shape}
	for dx, row := range bare {
		for dz, column := range row {
			a.adopt(1+dx, 1+dz, column)
		}
	}
	return a
}

func (a *Area) adopt(i, k int, column *chunk.Column) {
	a.bare[i][k] = column
	for y := range chunk.Sections {
		if column.Section(y) != nil && !column.Section(y).Empty() {
			a.ceiling = max(a.ceiling, y*16+16)
		}
	}
}

// Corner is the lowest corner of the area's first chunk.
func (a *Area) Corner() geom.BlockPos { return a.corner.Add(16, 0, 16) }

// Ceiling is a height from which the area's four chunks hold only air.
func (a *Area) Ceiling() int { return a.ceiling }

// Biome is that of a column in the area's four chunks.
func (a *Area) Biome(x, z int) byte {
	return a.bare[(x-a.corner.X)>>4][(z-a.corner.Z)>>4].Biomes()[z&15<<4|x&15]
}

// sectionAt returns nil outside the window.
func (a *Area) sectionAt(pos geom.BlockPos) *unpacked {
	x, y, z := uint(pos.X-a.corner.X), uint(pos.Y), uint(pos.Z-a.corner.Z)
	if x >= windowSize || y >= chunk.Height || z >= windowSize {
		return nil
	}
	d := a.sections[x>>4][z>>4][y>>4]
	if d == nil {
		d = a.unpack(int(x>>4), int(z>>4), pos)
	}
	return d
}

func (a *Area) unpack(i, k int, pos geom.BlockPos) *unpacked {
	d := newUnpacked(a.bareColumn(pos).Section(pos.Y >> 4))
	a.sections[i][k][pos.Y>>4] = d
	return d
}

func newUnpacked(section *chunk.Section) *unpacked {
	d := spareSections.Get().(*unpacked)
	clear(d.written[:])
	if section == nil {
		clear(d.cells[:])
	} else {
		d.cells = section.Blocks()
	}
	return d
}

func (d *unpacked) set(cell int, state block.State) {
	d.cells[cell] = state
	d.written[cell>>6] |= 1 << (cell & 63)
}

func (d *unpacked) isWritten(cell int) bool { return d.written[cell>>6]&(1<<(cell&63)) != 0 }

// Block is air above and below the world, and more than a chunk from the area.
func (a *Area) Block(pos geom.BlockPos) block.State {
	x, y, z := uint(pos.X-a.corner.X), uint(pos.Y), uint(pos.Z-a.corner.Z)
	if x >= windowSize || y >= chunk.Height || z >= windowSize {
		return 0
	}
	d := a.sections[x>>4][z>>4][y>>4]
	if d == nil {
		return a.bareColumn(pos).Block(pos.X, pos.Y, pos.Z) // many sections are looked at only a few times, and never written
	}
	return d.cells[chunk.Index(pos.X, pos.Y, pos.Z)]
}

// Replace is SetBlock for the cells of a row that hold a kind of rock. The row
// runs south from pos, and has a bit for each cell.
func (a *Area) Replace(pos geom.BlockPos, row uint64, rock block.ID, state block.State) {
	if pos.Y >= a.ceiling {
		return
	}
	for row != 0 {
		pos, row = pos.Add(0, 0, bits.TrailingZeros64(row)), row>>bits.TrailingZeros64(row)
		d, first, inSection := a.sectionAt(pos), chunk.Index(pos.X, pos.Y, pos.Z), 16-pos.Z&15
		for part := row & (1<<inSection - 1); d != nil && part != 0; part &= part - 1 {
			cell := first + bits.TrailingZeros64(part)<<4
			if d.cells[cell].Is(rock) {
				d.set(cell, state)
			}
		}
		pos, row = pos.Add(0, 0, inSection), row>>inSection
	}
}

// bareColumn is the one that holds a cell of the window.
func (a *Area) bareColumn(pos geom.BlockPos) *chunk.Column {
	i, k := (pos.X-a.corner.X)>>4, (pos.Z-a.corner.Z)>>4
	if a.bare[i][k] == nil {
		a.adopt(i, k, a.shape(pos.Chunk()))
	}
	return a.bare[i][k]
}

// SetBlock changes a cell and tells no neighbour. As in a live world, though,
// leaves near a lost log or leaf are marked to be checked for decay.
func (a *Area) SetBlock(pos geom.BlockPos, state block.State) {
	d := a.sectionAt(pos)
	if d == nil {
		return
	}
	cell := chunk.Index(pos.X, pos.Y, pos.Z)
	old := d.cells[cell]
	d.set(cell, state)
	a.ceiling = max(a.ceiling, pos.Y+1)
	switch {
	case old.ID() == state.ID():
	case old.IsLeaves():
		a.markLeaves(pos, 1)
	case old.IsLog():
		a.markLeaves(pos, 4)
	}
}

func (a *Area) markLeaves(around geom.BlockPos, reach int) {
	const checkDecay = 8
	for pos := range geom.Cells(around.Add(-reach, -reach, -reach), around.Add(reach, reach, reach)) {
		state := a.Block(pos)
		if state.IsLeaves() {
			a.sectionAt(pos).set(chunk.Index(pos.X, pos.Y, pos.Z), state|checkDecay)
		}
	}
}

// Top is the y above a column's highest block that matches, or 0 if none does.
// Air never matches.
func (a *Area) Top(x, z int, matches func(block.State) bool) int {
	a.Block(geom.BlockPos{X: x, Z: z}) // a chunk of the ring may raise the ceiling
	i, k := uint(x-a.corner.X)>>4, uint(z-a.corner.Z)>>4
	if i >= windowChunks || k >= windowChunks {
		return 0
	}
	for y := a.ceiling - 1; y >= 0; y-- {
		var state block.State
		d, bare := a.sections[i][k][y>>4], a.bare[i][k].Section(y>>4)
		switch {
		case d != nil:
			state = d.cells[chunk.Index(x, y, z)]
		case bare != nil:
			state = bare.Block(chunk.Index(x, y, z))
		default:
			y &^= 15
		}
		if state != 0 && matches(state) {
			return y + 1
		}
	}
	return 0
}

// AddEntity adds an entity, as it is saved, that stands in a cell.
func (a *Area) AddEntity(pos geom.BlockPos, saved nbt.Compound) {
	a.entities = append(a.entities, placed{pos: pos, tag: saved})
}

// SetBlockEntity gives the block that is now at pos a block entity. It adds the
// id and the position to the fields.
func (a *Area) SetBlockEntity(pos geom.BlockPos, fields nbt.Compound) {
	state := a.Block(pos)
	tag := append(positionTags(pos), nbt.Field{Name: "id", Tag: nbt.String(state.Kind().BlockEntity)})
	a.blockEntities = append(a.blockEntities, placed{pos, state, append(tag, fields...)})
}

// Schedule gives the block that is now at pos a tick, some time after its chunk has loaded.
func (a *Area) Schedule(pos geom.BlockPos, delay int) {
	state := a.Block(pos)
	tag := append(positionTags(pos),
		nbt.Field{Name: "i", Tag: nbt.String("minecraft:" + state.Kind().Name)},
		nbt.Field{Name: "t", Tag: nbt.Int(delay)},
		nbt.Field{Name: "p", Tag: nbt.Int(0)},
	)
	a.ticks = append(a.ticks, placed{pos, state, tag})
}

func positionTags(pos geom.BlockPos) nbt.Compound {
	return nbt.Compound{{Name: "x", Tag: nbt.Int(pos.X)}, {Name: "y", Tag: nbt.Int(pos.Y)}, {Name: "z", Tag: nbt.Int(pos.Z)}}
}
