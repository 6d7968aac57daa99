package geom

import "math"

// WorldLimit is how far from the origin a border can reach.
const WorldLimit = 29999984

// Border is the square that players are kept in.
type Border struct {
	X, Z, Size float64
	Limit      float64 // how far from the origin it is cut off; 0 for WorldLimit
}

// CutOff is how far from the origin it can reach.
func (b *Border) CutOff() float64 {
	if b.Limit == 0 {
		return WorldLimit
	}
	return b.Limit
}

// DefaultBorder is as wide as the world.
func DefaultBorder() Border { return Border{Size: 6e7} }

// Edges are those on the axis of a coordinate of its centre.
func (b *Border) Edges(centre float64) (low, high float64) {
	half, limit := b.Size/2, b.CutOff()
	return max(centre-half, -limit), min(centre+half, limit)
}

// Margin is how far a point lies inside the nearest edge: negative outside.
func (b *Border) Margin(p Vec) float64 {
	west, east := b.Edges(b.X)
	north, south := b.Edges(b.Z)
	return min(p.X-west, east-p.X, p.Z-north, south-p.Z)
}

// FarFrom reports whether a point has a Margin of more than two blocks, at a fraction of its cost.
func (b *Border) FarFrom(p Vec) bool {
	const margin = 2
	inner, limit := b.Size/2-margin, b.CutOff()-margin
	return math.Abs(p.X-b.X) < inner && math.Abs(p.Z-b.Z) < inner && math.Abs(p.X) < limit && math.Abs(p.Z) < limit
}

// Holds reports whether any part of a cell is inside.
func (b *Border) Holds(pos BlockPos) bool { return b.Margin(pos.Centre()) > -0.5 }
