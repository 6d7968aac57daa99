package noise

import (
	"math"

	"mc47/internal/world/gen/random"
)

// Simplex is a sum of octaves of two-dimensional simplex noise.
type Simplex []lattice

// NewSimplex draws a noise from a stream.
func NewSimplex(r *random.Stream, octaves int) Simplex { return newLattices(r, octaves) }

// Two noises are the same in every world.
var (
	Chill  = NewSimplex(random.New(1234), 1) // varies the snow line
	Meadow = NewSimplex(random.New(2345), 1) // sorts flowers, and floods swamps
)

// At is the noise at a point.
func (s Simplex) At(x, z float64) float64 {
	sum, frequency := 0.0, 1.0
	for k := range s {
		sum += s[k].simplex(float64(x*frequency), float64(z*frequency)) / frequency
		frequency /= 2
	}
	return sum
}

// Surface is the noise as the depth of the soil uses it, with the lattices' offsets.
func (s Simplex) Surface(x, z int) float64 {
	sum, frequency := 0.0, 1.0
	for k := range s {
		l, scale := &s[k], 0.0625*frequency
		value := l.simplex(float64(float64(x)*scale)+l.offsetX, float64(float64(z)*scale)+l.offsetY)
		sum += float64(value * (0.55 / frequency))
		frequency /= 2
	}
	return sum
}

// These are variables, since constants would be folded at a higher precision.
var (
	skew   = 0.5 * (math.Sqrt(3) - 1)
	unskew = (3 - math.Sqrt(3)) / 6
)

func (l *lattice) simplex(x, z float64) float64 {
	skewed := float64((x + z) * skew)
	i, j := roughFloor(x+skewed), roughFloor(z+skewed)
	unskewed := float64(float64(i+j) * unskew)
	p, q := x-(float64(i)-unskewed), z-(float64(j)-unskewed)
	a, b := 0, 1
	if p > q {
		a, b = 1, 0
	}
	first := l.corner(i, j, p, q)
	middle := l.corner(i+a, j+b, p-float64(a)+unskew, q-float64(b)+unskew)
	last := l.corner(i+1, j+1, p-1+float64(2*unskew), q-1+float64(2*unskew))
	return float64(70 * (first + middle + last))
}

func (l *lattice) corner(i, j int, p, q float64) float64 {
	t := 0.5 - float64(p*p) - float64(q*q)
	if t < 0 {
		return 0
	}
	g := &gradients[l.permutation[uint8(i)+l.permutation[uint8(j)]]%12]
	t *= t
	return float64(t * t * (float64(g.x*p) + float64(g.y*q)))
}

// roughFloor is one too low for whole numbers up to 0, as vanilla's is.
func roughFloor(t float64) int {
	if t > 0 {
		return int(t)
	}
	return int(t) - 1
}
