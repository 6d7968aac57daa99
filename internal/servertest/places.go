package servertest

import (
	"slices"

	"mc47/internal/geom"
)

// Places on the ground. Nearby is within reach of Here, and Faraway out of sight of both.
var (
	Here    = geom.Vec{X: 0.5, Y: 4, Z: 0.5}
	Nearby  = geom.Vec{X: 0.5, Y: 4, Z: 2.5}
	Faraway = geom.Vec{X: 1000.5, Y: 4, Z: -1000.5}
)

// InPit is on the bedrock under Here, where a liquid has nowhere to flow.
var InPit = Here.Up(-3)

// Counter is where the tests put a block with a window, within reach of Here and Nearby.
var Counter = geom.BlockPos{X: 2, Y: 4, Z: 1}

func Cell(x, y, z int) geom.BlockPos { return geom.BlockPos{X: x, Y: y, Z: z} }

func Cells(lo, hi geom.BlockPos) []geom.BlockPos { return slices.Collect(geom.Cells(lo, hi)) }

// SpiralAround walks legs toward +X, +Z, -X, -Z of lengths 1, 1, 2, 2 ... 2r, 2r, 2r.
func SpiralAround(at geom.ChunkPos) []geom.ChunkPos {
	spiral := []geom.ChunkPos{at}
	for leg, length := range []int{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8} {
		for range length {
			at.X, at.Z = at.X+[]int32{1, 0, -1, 0}[leg%4], at.Z+[]int32{0, 1, 0, -1}[leg%4]
			spiral = append(spiral, at)
		}
	}
	return spiral
}
