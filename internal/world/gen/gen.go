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
	// Spawn is a cell in which a player's feet can stand.
	Spawn() geom.BlockPos
	// ShapeStage is how far Shape brings a column. Only the later stages are run.
	ShapeStage() Stage
}

// Stage is how far a column has come on its way to a live world.
type Stage int

// The stages, in order.
const (
	Shaped    Stage = iota
	Populated       // it has all its blocks
	Lit             // and its light, to which no neighbour adds
)
