// Package noise holds vanilla's gradient and simplex noises, to the last bit.
// Nothing in it changes once it is made.
package noise

import "mc47/internal/world/gen/random"

// A lattice is one octave of either noise.
type lattice struct {
	offsetX, offsetY, offsetZ float64
	permutation               [256]uint8
}

func newLattices(r *random.Stream, count int) []lattice {
	lattices := make([]lattice, count)
	for i := range lattices {
		lattices[i] = newLattice(r)
	}
	return lattices
}

func newLattice(r *random.Stream) lattice {
	l := lattice{offsetX: r.Double() * 256, offsetY: r.Double() * 256, offsetZ: r.Double() * 256}
	p := &l.permutation
	for i := range p {
		p[i] = uint8(i)
	}
	for i := range p {
		other := i + r.Intn(256-i)
		p[i], p[other] = p[other], p[i]
	}
	return l
}

type gradient struct{ x, y, z float64 }

var gradients = [16]gradient{
	{1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
	{0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {0, -1, 1}, {-1, 1, 0}, {0, -1, -1},
}

func (g *gradient) dot(x, y, z float64) float64 {
	return float64(g.x*x) + float64(g.y*y) + float64(g.z*z)
}
