package gen

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

const (
	platformY    = 63
	spawnScatter = 10 // new players appear this far from the spawn, along x and z
)

type void struct{ flat }

// Void is all air, but for a stone platform that catches new players.
func Void() Generator { return void{newFlat(nil, plains)} }

func (v void) Shape(pos geom.ChunkPos) *chunk.Column {
	col := v.flat.Shape(pos)
	shared := col.Version()
	for cell := range geom.Cells(pos.Block(0, platformY, 0), pos.Block(15, platformY, 15)) {
		if max(cell.X, -cell.X, cell.Z, -cell.Z) <= spawnScatter {
			col.SetBlock(cell.X, cell.Y, cell.Z, block.Stone.With(0))
		}
	}
	if col.Version() != shared {
		// This is final: the platform is centred on a corner of four columns,
		// so each cell's nearest edge is in its own.
		light.Alone(col)
	}
	return col
}

func (void) Spawn() geom.BlockPos { return geom.BlockPos{Y: platformY + 1} }
