package noise

import (
	"testing"

	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/random"
)

func TestNoisesAreVanillas(t *testing.T) {
	want := golden.Load[struct {
		Lattices []struct {
			golden.Case
			Offsets     [3]float64
			Permutation [256]uint8
		}
		Fields []struct {
			golden.Case
			Octaves      int
			Origin, Size [3]int
			Scale        [3]float64
			Values       []float64
		}
		Simplex []struct {
			golden.Case
			Lattices int
			Points   [][3]float64
		}
		Fixed []struct{ X, Z, Chill, Meadow float64 }
	}](t, "noise.json")
	for _, c := range want.Lattices {
		golden.Same(t, "lattice", newLattice(random.New(c.Seed)), lattice{c.Offsets[0], c.Offsets[1], c.Offsets[2], c.Permutation})
	}
	for _, c := range want.Fields {
		height := c.Size[1]
		grid := NewField(random.New(c.Seed), c.Octaves).Grid(Scale{c.Scale[0], c.Scale[1], c.Scale[2]}, c.Origin[1], height)
		values := make([]float64, len(c.Values))
		for n := range c.Size[0] * c.Size[2] {
			// In two parts, since a column may start in the middle of a cell.
			column, at := values[n*height:][:height], Place{c.Origin[0], c.Origin[2], n / c.Size[2], n % c.Size[2]}
			grid.Column(column[:height/2], at, 0)
			grid.Column(column[height/2:], at, height/2)
		}
		golden.SameList(t, "field", values, c.Values)
	}
	for _, c := range want.Simplex {
		for _, point := range c.Points {
			golden.Same(t, "simplex", NewSimplex(random.New(c.Seed), c.Lattices).At(point[0], point[1]), point[2])
		}
	}
	for _, c := range want.Fixed {
		golden.Same(t, "chill", Chill.At(c.X/8, c.Z/8), c.Chill)
		golden.Same(t, "meadow", Meadow.At(c.X/200, c.Z/200), c.Meadow)
	}
}
