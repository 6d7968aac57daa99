// Package terrain holds what the three dimensions share in shaping a bare
// chunk: its blocks, and the density that says where rock is.
package terrain

import (
	"sync"

	"mc47/internal/block"
	"mc47/internal/world/chunk"
)

// Layer is the distance in Blocks from a cell to the one above.
const Layer = 16 * 16

// Volume is a chunk being shaped.
type Volume struct {
	Blocks [chunk.Height * Layer]block.State // by Index
	Height int                               // there is only air from here up
}

// Index numbers a cell of a volume.
func Index(x, y, z int) uint16 { return uint16(y<<8 | z<<4 | x) }

var volumes = sync.Pool{New: func() any { return new(Volume) }}

// NewVolume is all air.
func NewVolume() *Volume { return volumes.Get().(*Volume) }

// Fill sets whole layers, from one height up to another.
func (v *Volume) Fill(from, to int, state block.State) {
	to = min(to, chunk.Height)
	if from >= to {
		return
	}
	cells := v.Blocks[from*Layer : to*Layer]
	cells[0] = state
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
	v.Height = max(v.Height, to)
}

// Set changes a cell.
func (v *Volume) Set(x, y, z int, state block.State) {
	v.Blocks[Index(x, y, z)] = state
	v.Height = max(v.Height, y+1)
}

// Column ends the volume's use, and returns its blocks, unlit.
func (v *Volume) Column(biomes chunk.Biomes) *chunk.Column {
	column := new(chunk.Column)
	column.SetBiomes(biomes)
	for i := 0; i*16 < v.Height; i++ {
		cells := (*[chunk.SectionCells]block.State)(v.Blocks[i*chunk.SectionCells:])
		if *cells != [chunk.SectionCells]block.State{} {
			column.Edit(i).SetBlocks(cells)
			clear(cells[:])
		}
	}
	v.Height = 0
	volumes.Put(v)
	return column
}

// OneBiome has the same biome in every column.
func OneBiome(id byte) (biomes chunk.Biomes) {
	for i := range biomes {
		biomes[i] = id
	}
	return biomes
}

// SandstoneOf is what sand of either colour sets into.
func SandstoneOf(sand block.State) block.State {
	if sand.Meta() == 1 {
		return block.RedSandstone.With(0)
	}
	return block.Sandstone.With(0)
}
