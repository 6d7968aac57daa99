package gen

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

const plains = 1 // the biome

// flat repeats one column. Its copies share their memory and Version until
// they are changed.
type flat struct{ template *chunk.Column }

// Superflat is vanilla's default flat world.
func Superflat() Generator {
	dirt := block.Dirt.With(0)
	return newFlat([]block.State{block.Bedrock.With(0), dirt, dirt, block.Grass.With(0)}, plains)
}

// newFlat takes a block for each y from 0 up.
func newFlat(layers []block.State, biomeID byte) flat {
	col := new(chunk.Column)
	for y, state := range layers {
		for i := range 16 * 16 {
			col.SetBlock(i&15, y, i>>4, state)
		}
	}
	var biomes chunk.Biomes
	for i := range biomes {
		biomes[i] = biomeID
	}
	col.SetBiomes(biomes)
	light.Alone(col) // final, since no neighbour is brighter
	return flat{col.Clone()}
}

func (f flat) Shape(geom.ChunkPos) *chunk.Column { return f.template.Clone() }
func (flat) ShapeStage() Stage                   { return Lit }
func (flat) Populate(geom.ChunkPos, *Area)       {}

func (f flat) Spawn() geom.BlockPos {
	return geom.BlockPos{Y: f.template.Top(0, 0, func(block.State) bool { return true })}
}
