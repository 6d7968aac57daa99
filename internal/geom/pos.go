package geom

import "iter"

// BlockPos names a cell of the world.
type BlockPos struct{ X, Y, Z int }

// Add returns the cell at an offset.
func (p BlockPos) Add(dx, dy, dz int) BlockPos { return BlockPos{p.X + dx, p.Y + dy, p.Z + dz} }

// Side returns the neighbour behind a face.
func (p BlockPos) Side(f Face) BlockPos {
	step := f.Step()
	return p.Add(step.X, step.Y, step.Z)
}

// Corner is the cell's lowest corner.
func (p BlockPos) Corner() Vec { return Vec{float64(p.X), float64(p.Y), float64(p.Z)} }

// Centre is the middle of the cell.
func (p BlockPos) Centre() Vec { return p.Corner().Add(Vec{0.5, 0.5, 0.5}) }

// Chunk is the column that holds the cell.
func (p BlockPos) Chunk() ChunkPos { return ChunkPos{int32(p.X >> 4), int32(p.Z >> 4)} }

// Cells visits every cell from lo to hi inclusive: X outermost, Z innermost.
func Cells(lo, hi BlockPos) iter.Seq[BlockPos] {
	return func(yield func(BlockPos) bool) {
		for x := lo.X; x <= hi.X; x++ {
			for y := lo.Y; y <= hi.Y; y++ {
				for z := lo.Z; z <= hi.Z; z++ {
					if !yield(BlockPos{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

// ChunkPos names a column of 16 by 16 cells.
type ChunkPos struct{ X, Z int32 }

// Block is the cell at a position within the column.
func (c ChunkPos) Block(x, y, z int) BlockPos { return BlockPos{int(c.X)<<4 + x, y, int(c.Z)<<4 + z} }

// Within reports whether c lies in the square of a radius around centre.
func (c ChunkPos) Within(centre ChunkPos, radius int32) bool {
	return max(c.X-centre.X, centre.X-c.X, c.Z-centre.Z, centre.Z-c.Z) <= radius
}

// Around visits the square of a radius around c, X outermost.
func (c ChunkPos) Around(radius int32) iter.Seq[ChunkPos] {
	return Chunks(ChunkPos{c.X - radius, c.Z - radius}, ChunkPos{c.X + radius, c.Z + radius})
}

// Chunks visits every column from lo to hi inclusive, X outermost.
func Chunks(lo, hi ChunkPos) iter.Seq[ChunkPos] {
	return func(yield func(ChunkPos) bool) {
		for x := lo.X; x <= hi.X; x++ {
			for z := lo.Z; z <= hi.Z; z++ {
				if !yield(ChunkPos{x, z}) {
					return
				}
			}
		}
	}
}

// Face is a side of a cell, numbered as on the wire.
type Face uint8

// The faces.
const (
	Down Face = iota
	Up
	North
	South
	West
	East
)

var faceSteps = [...]BlockPos{{Y: -1}, {Y: 1}, {Z: -1}, {Z: 1}, {X: -1}, {X: 1}}

// Faces lists all six in the order of their numbers.
var Faces = [...]Face{Down, Up, North, South, West, East}

// Horizontals lists the four sides in vanilla's order of iteration.
var Horizontals = [...]Face{North, East, South, West}

// Step is the offset to the neighbour behind the face.
func (f Face) Step() BlockPos { return faceSteps[f] }

// Opposite is the face on the other side.
func (f Face) Opposite() Face { return f ^ 1 }

// Left turns a horizontal face a quarter: left of north is west.
func (f Face) Left() Face {
	return [...]Face{Down, Up, North: West, South: East, West: South, East: North}[f]
}

// Right turns a horizontal face a quarter the other way.
func (f Face) Right() Face { return f.Left().Opposite() }
