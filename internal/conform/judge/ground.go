package judge

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

// yard is the one column that is not flat. A client learns of it only by reading its chunks.
var yard = geom.ChunkPos{X: -3, Z: 2}

// inYard is the middle of one of its cells, at a height above the flat ground.
func inYard(x int, height float64, z int) geom.Vec {
	return yard.Block(x, groundLevel, z).Corner().Add(geom.Vec{X: 0.5, Y: height, Z: 0.5})
}

func buildYard() *chunk.Column {
	const facingSouth, top = 3, groundLevel - 1
	column := gen.Superflat().Shape(yard)
	for _, part := range []struct {
		low, high geom.BlockPos
		state     block.State
	}{
		{geom.BlockPos{X: 1, Y: groundLevel, Z: 1}, geom.BlockPos{X: 3, Y: groundLevel, Z: 3}, stateOf(block.StoneSlab, 0)},
		{geom.BlockPos{X: 7, Y: groundLevel, Z: 1}, geom.BlockPos{X: 7, Y: groundLevel + 4, Z: 1}, stateOf(block.Stone, 0)},
		{geom.BlockPos{X: 7, Y: groundLevel, Z: 2}, geom.BlockPos{X: 7, Y: groundLevel + 4, Z: 2}, stateOf(block.Ladder, facingSouth)},
		{geom.BlockPos{X: 11, Y: 1, Z: 1}, geom.BlockPos{X: 13, Y: top, Z: 3}, stateOf(block.Water, 0)},
		{geom.BlockPos{X: 0, Y: top, Z: 8}, geom.BlockPos{X: 15, Y: top, Z: 14}, stateOf(block.Ice, 0)},
	} {
		for cell := range geom.Cells(part.low, part.high) {
			column.SetBlock(cell.X, cell.Y, cell.Z, part.state)
		}
	}
	return column
}

func stateOf(id block.ID, meta block.State) block.State { return block.State(id)<<4 | meta }

// ground is the columns around one.
func ground(centre geom.ChunkPos, radius int32) (packets []packet.Packet) {
	flat := chunkOf(gen.Superflat().Shape(centre))
	for pos := range centre.Around(radius) {
		p := flat
		if pos == yard {
			p = chunkOf(buildYard())
		}
		p.ChunkPos = pos
		packets = append(packets, &p)
	}
	return packets
}

func chunkOf(column *chunk.Column) packet.Chunk {
	biomes := column.Biomes()
	data := append(column.AppendSections(nil, column.Filled()), biomes[:]...)
	return packet.Chunk{Full: true, Sections: column.Filled(), Size: int32(len(data)), Data: data}
}
