package geom

import "iter"

// Box is an axis-aligned box.
type Box struct{ Min, Max Vec }

// BoxAt is the box of an entity whose feet are at pos.
func BoxAt(pos Vec, width, height float32) Box {
	half := float64(width / 2)
	return Box{Vec{pos.X - half, pos.Y, pos.Z - half}, Vec{pos.X + half, pos.Y + float64(height), pos.Z + half}}
}

// Base is the centre of the bottom face.
func (b Box) Base() Vec { return Vec{(b.Min.X + b.Max.X) / 2, b.Min.Y, (b.Min.Z + b.Max.Z) / 2} }

// Offset shifts the box.
func (b Box) Offset(d Vec) Box { return Box{b.Min.Add(d), b.Max.Add(d)} }

// Grow moves each face outward, or inward for a negative amount.
func (b Box) Grow(x, y, z float64) Box {
	return Box{b.Min.Sub(Vec{x, y, z}), b.Max.Add(Vec{x, y, z})}
}

// Shrink moves all faces inward.
func (b Box) Shrink(by float64) Box { return b.Grow(-by, -by, -by) }

// Sweep extends the box to cover a move by d.
func (b Box) Sweep(d Vec) Box {
	return Box{
		b.Min.Add(Vec{min(d.X, 0), min(d.Y, 0), min(d.Z, 0)}),
		b.Max.Add(Vec{max(d.X, 0), max(d.Y, 0), max(d.Z, 0)}),
	}
}

// Cells visits the cells that the box touches.
func (b Box) Cells() iter.Seq[BlockPos] {
	// This much is inlined, which keeps the caller's loop off the heap.
	return func(yield func(BlockPos) bool) { b.eachCell(yield) }
}

func (b *Box) eachCell(yield func(BlockPos) bool) { Cells(b.Min.Block(), b.Max.Block())(yield) }

// Overlaps reports whether the boxes share volume. Touching is not enough.
func (b *Box) Overlaps(o *Box) bool { return b.overlapsX(o) && b.overlapsZ(o) && b.overlapsY(o) }

func (b *Box) overlapsX(o *Box) bool { return o.Max.X > b.Min.X && o.Min.X < b.Max.X }
func (b *Box) overlapsY(o *Box) bool { return o.Max.Y > b.Min.Y && o.Min.Y < b.Max.Y }
func (b *Box) overlapsZ(o *Box) bool { return o.Max.Z > b.Min.Z && o.Min.Z < b.Max.Z }

// ClipX shortens a move of b along X so that it stops at the obstacles.
func (b Box) ClipX(obstacles []Box, d float64) float64 {
	for i := range obstacles {
		if o := &obstacles[i]; b.overlapsY(o) && b.overlapsZ(o) {
			d = clip(b.Min.X, b.Max.X, o.Min.X, o.Max.X, d)
		}
	}
	return d
}

// ClipY is ClipX along Y.
func (b Box) ClipY(obstacles []Box, d float64) float64 {
	for i := range obstacles {
		if o := &obstacles[i]; b.overlapsX(o) && b.overlapsZ(o) {
			d = clip(b.Min.Y, b.Max.Y, o.Min.Y, o.Max.Y, d)
		}
	}
	return d
}

// ClipZ is ClipX along Z.
func (b Box) ClipZ(obstacles []Box, d float64) float64 {
	for i := range obstacles {
		if o := &obstacles[i]; b.overlapsX(o) && b.overlapsY(o) {
			d = clip(b.Min.Z, b.Max.Z, o.Min.Z, o.Max.Z, d)
		}
	}
	return d
}

// clip heeds only an obstacle that lies wholly ahead, so a body that is
// already inside one can leave it.
func clip(lo, hi, obstacleLo, obstacleHi, d float64) float64 {
	switch {
	case d > 0 && hi <= obstacleLo:
		return min(d, obstacleLo-hi)
	case d < 0 && lo >= obstacleHi:
		return max(d, obstacleHi-lo)
	}
	return d
}

// Hit is where a segment crosses a face.
type Hit struct {
	Point Vec
	Face  Face
}

// Intercept finds the face of b that the segment crosses first. A segment
// that starts inside hits the face it leaves by.
func (b Box) Intercept(from, to Vec) (hit Hit, ok bool) {
	const parallel = float64(float32(1e-7))
	d := to.Sub(from)
	nearest := 0.0
	for _, side := range [...]struct {
		face      Face
		gap, span float64
	}{
		{West, b.Min.X - from.X, d.X}, {East, b.Max.X - from.X, d.X},
		{Down, b.Min.Y - from.Y, d.Y}, {Up, b.Max.Y - from.Y, d.Y},
		{North, b.Min.Z - from.Z, d.Z}, {South, b.Max.Z - from.Z, d.Z},
	} {
		t := side.gap / side.span
		if side.span*side.span < parallel || t < 0 || t > 1 || ok && t >= nearest {
			continue
		}
		if point := from.Add(d.Scale(t)); b.faceHolds(side.face, point) {
			hit, ok, nearest = Hit{point, side.face}, true, t
		}
	}
	return hit, ok
}

// faceHolds reports whether a point in the plane of a face lies on that face.
func (b Box) faceHolds(f Face, p Vec) bool {
	normal := f.Step()
	return (normal.X != 0 || p.X >= b.Min.X && p.X <= b.Max.X) &&
		(normal.Y != 0 || p.Y >= b.Min.Y && p.Y <= b.Max.Y) &&
		(normal.Z != 0 || p.Z >= b.Min.Z && p.Z <= b.Max.Z)
}

// Union is the least box that holds both.
func (b Box) Union(o Box) Box {
	return Box{
		Min: Vec{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y), min(b.Min.Z, o.Min.Z)},
		Max: Vec{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y), max(b.Max.Z, o.Max.Z)},
	}
}
