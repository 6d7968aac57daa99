package gen

import "mc47/internal/geom"

// Box is the cells from one corner to the other, both included.
type Box struct{ Min, Max geom.BlockPos }

// Between is the box that has two cells at opposite corners.
func Between(a, b geom.BlockPos) Box { return Box{a, a}.Union(Box{b, b}) }

// Meets reports whether two boxes share a cell.
func (b Box) Meets(other Box) bool {
	return b.Min.X <= other.Max.X && b.Max.X >= other.Min.X &&
		b.Min.Y <= other.Max.Y && b.Max.Y >= other.Min.Y &&
		b.Min.Z <= other.Max.Z && b.Max.Z >= other.Min.Z
}

// Contains reports whether a cell is in the box.
func (b Box) Contains(pos geom.BlockPos) bool { return b.Meets(Box{pos, pos}) }

// Union is the least box around both.
func (b Box) Union(other Box) Box { return Box{least(b.Min, other.Min), most(b.Max, other.Max)} }

// Intersection has no cells if the boxes do not meet.
func (b Box) Intersection(other Box) Box { return Box{most(b.Min, other.Min), least(b.Max, other.Max)} }

// Grow moves each side outward.
func (b Box) Grow(x, y, z int) Box { return Box{b.Min.Add(-x, -y, -z), b.Max.Add(x, y, z)} }

// Size counts the cells along each axis.
func (b Box) Size() geom.BlockPos { return b.Max.Add(1-b.Min.X, 1-b.Min.Y, 1-b.Min.Z) }

// Volume counts the cells.
func (b Box) Volume() int {
	size := b.Size()
	return size.X * size.Y * size.Z
}

func least(a, b geom.BlockPos) geom.BlockPos {
	return geom.BlockPos{X: min(a.X, b.X), Y: min(a.Y, b.Y), Z: min(a.Z, b.Z)}
}

func most(a, b geom.BlockPos) geom.BlockPos {
	return geom.BlockPos{X: max(a.X, b.X), Y: max(a.Y, b.Y), Z: max(a.Z, b.Z)}
}
