package gen

import (
	"iter"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// A chunk takes four areas, and those take nine bare columns. The caches hold the edge
// of the new ground, where these are needed again, for between one traveller and a dozen.
const (
	leastAreas     = 192
	mostAreas      = 1024
	loadedPerArea  = 7 // chunks
	columnsPerArea = 2
)

// Areas is a set of the four areas that reach a chunk.
type Areas uint8

// Each is named for where it starts, as seen from the chunk. They are merged in this order.
const (
	OwnArea Areas = 1 << iota
	WestArea
	NorthArea
	NorthWestArea

	AllAreas = OwnArea | WestArea | NorthArea | NorthWestArea
)

// Starts yields each area of a chunk's set, with the chunk at which it starts.
func (set Areas) Starts(pos geom.ChunkPos) iter.Seq2[Areas, geom.ChunkPos] {
	return func(yield func(Areas, geom.ChunkPos) bool) {
		for i := range int32(4) {
			area := OwnArea << i
			if set&area != 0 && !yield(area, geom.ChunkPos{X: pos.X - i%2, Z: pos.Z - i/2}) {
				return
			}
		}
	}
}

// Pipeline takes chunks through a generator's stages. Each area is populated alone
// against bare columns, so any order of calls, from any goroutines, gives the same world.
type Pipeline struct {
	generator Generator
	bare      *Memo[*chunk.Column]
	patches   *Memo[[2][2]*Patch]
}

// NewPipeline returns a pipeline with empty caches.
func NewPipeline(generator Generator) *Pipeline {
	return &Pipeline{
		generator: generator,
		bare:      NewMemo[*chunk.Column](columnsPerArea * mostAreas),
		patches:   NewMemo[[2][2]*Patch](mostAreas),
	}
}

// Made is a new chunk, which the caller may change.
type Made struct {
	Column *chunk.Column
	Additions
	Areas Areas // that were merged into it
	Lit   bool  // if not, it lacks the light from its neighbours: see light.Settle
}

// Populates reports whether the generator has any areas to merge.
func (p *Pipeline) Populates() bool { return p.generator.ShapeStage() == Shaped }

// Prepare comes before Make or Finish. Its error is one that may pass.
func (p *Pipeline) Prepare(pos geom.ChunkPos) error {
	reader, reads := p.generator.(Preparer)
	if !reads {
		return nil
	}
	return reader.Prepare(pos)
}

// Make shapes, populates and lights a chunk.
func (p *Pipeline) Make(pos geom.ChunkPos) Made {
	if !p.Populates() {
		return Made{Column: p.generator.Shape(pos), Lit: true}
	}
	column := p.bareColumn(pos).Clone()
	additions := Merge(column, p.patchesFor(pos, AllAreas)...)
	light.Alone(column)
	return Made{Column: column, Additions: additions, Areas: AllAreas}
}

// Finish merges the areas that a stored column lacks, but leaves its light as it was.
// It reports false, and changes nothing, if the ground is another generator's or seed's.
func (p *Pipeline) Finish(pos geom.ChunkPos, stored *chunk.Column, lacking Areas) (Additions, bool) {
	bare := p.bareColumn(pos)
	if !SameGround(stored, bare) {
		return Additions{}, false
	}
	return Finish(stored, bare, p.patchesFor(pos, lacking)...), true
}

// SameGround reports whether two columns come from one generator and seed. It goes
// by what neither population nor players change: biomes and bedrock.
func SameGround(a, b *chunk.Column) bool {
	const topOfBedrock = 4
	for cell := range geom.Cells(geom.BlockPos{}, geom.BlockPos{X: 15, Y: topOfBedrock, Z: 15}) {
		if a.Block(cell.X, cell.Y, cell.Z).Is(block.Bedrock) != b.Block(cell.X, cell.Y, cell.Z).Is(block.Bedrock) {
			return false
		}
	}
	return a.Biomes() == b.Biomes()
}

// bareColumn returns a column that is only to be read or cloned.
func (p *Pipeline) bareColumn(pos geom.ChunkPos) *chunk.Column {
	return p.bare.Get(pos, func() *chunk.Column {
		return p.generator.Shape(pos).Clone() // goroutines may share only a column that has been cloned
	})
}

func (p *Pipeline) patchesFor(pos geom.ChunkPos, areas Areas) (patches []*Patch) {
	for _, start := range areas.Starts(pos) {
		all := p.patches.Get(start, func() [2][2]*Patch { return p.populate(start) })
		patches = append(patches, all[pos.X-start.X][pos.Z-start.Z])
	}
	return patches
}

func (p *Pipeline) populate(start geom.ChunkPos) [2][2]*Patch {
	var bare [2][2]*chunk.Column
	for pos := range geom.Chunks(start, geom.ChunkPos{X: start.X + 1, Z: start.Z + 1}) {
		bare[pos.X-start.X][pos.Z-start.Z] = p.bareColumn(pos)
	}
	area := NewArea(start, bare, p.bareColumn)
	p.generator.Populate(start, area)
	return area.Patches()
}

// FitCaches sizes them for a world that has so many chunks loaded. It changes no result.
func (p *Pipeline) FitCaches(loaded int) {
	areas := min(max(loaded/loadedPerArea, leastAreas), mostAreas)
	p.bare.Resize(columnsPerArea * areas)
	p.patches.Resize(areas)
}

// DropCaches changes no result.
func (p *Pipeline) DropCaches() {
	p.bare.Clear()
	p.patches.Clear()
}
