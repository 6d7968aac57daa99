// Package gen makes the columns of a world that nobody has visited yet.
package gen

import (
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// Generator makes terrain. It is safe for concurrent use, and nothing that it
// makes depends on what it has made before.
type Generator interface {
	// Shape returns a bare column with its biomes, which the caller may change.
	Shape(geom.ChunkPos) *chunk.Column
	// Populate adds trees, ores and the like to the area that starts at a chunk.
	Populate(geom.ChunkPos, *Area)
	// Spawn is the cell around which new players appear.
	Spawn() geom.BlockPos
	// ShapeStage is how far Shape brings a column. Only the later stages are run.
	ShapeStage() Stage
}

// Preparer is a Generator that looks at stored chunks, which can fail.
type Preparer interface {
	// Prepare reads all that a chunk and its four areas depend on.
	Prepare(geom.ChunkPos) error
}

// Stage is how far a column has come on its way to a live world.
type Stage int

// The stages, in order.
const (
	Shaped Stage = iota
	Lit          // it has all its blocks, and its light, to which no neighbour adds
)
