package terrain

import (
	"mc47/internal/block"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
)

// MaxRows is the most nodes that a column of density has.
const MaxRows = 33

// Mix is the noise in the density: a third field chooses between two others.
type Mix struct {
	low, high, choice       *noise.Grid
	lowDivisor, highDivisor float64
	// Limit is a size that no value exceeds.
	Limit float64
}

// MixOptions are the proportions of a Mix.
type MixOptions struct {
	Rows                    int
	Scale, ChoiceScale      noise.Scale
	LowDivisor, HighDivisor float64
}

// NewMix draws the three fields from a stream.
func NewMix(r *random.Stream, o MixOptions) *Mix {
	low, high, choice := noise.NewField(r, 16), noise.NewField(r, 16), noise.NewField(r, 8)
	return &Mix{
		low: low.Grid(o.Scale, 0, o.Rows), high: high.Grid(o.Scale, 0, o.Rows), choice: choice.Grid(o.ChoiceScale, 0, o.Rows),
		lowDivisor: o.LowDivisor, highDivisor: o.HighDivisor,
		Limit: low.Limit() / min(o.LowDivisor, o.HighDivisor),
	}
}

// Column fills values with a column's mix, from a row up. Most of the time the
// choice is clear, and one of the two costly fields is left out.
func (m *Mix) Column(values []float64, at noise.Place, fromRow int) {
	var shares, lows, highs [MaxRows]float64
	m.choice.Column(shares[:len(values)], at, fromRow)
	var needsLow, needsHigh span
	for j := range values {
		shares[j] = float64((shares[j]/10 + 1) / 2)
		if shares[j] <= 1 {
			needsLow.add(j)
		}
		if shares[j] >= 0 {
			needsHigh.add(j)
		}
	}
	needsLow.sample(m.low, &lows, at, fromRow)
	needsHigh.sample(m.high, &highs, at, fromRow)
	for j := range values {
		low, high := lows[j]/m.lowDivisor, highs[j]/m.highDivisor
		switch {
		case shares[j] < 0:
			values[j] = low
		case shares[j] > 1:
			values[j] = high
		default:
			values[j] = low + float64((high-low)*shares[j])
		}
	}
}

// A span is the rows from one up to another.
type span struct{ from, to int }

func (s *span) add(row int) {
	if s.to == 0 {
		s.from = row
	}
	s.to = row + 1
}

func (s *span) sample(grid *noise.Grid, values *[MaxRows]float64, at noise.Place, fromRow int) {
	if s.to > 0 {
		grid.Column(values[s.from:s.to], at, fromRow+s.from)
	}
}

// Pull moves a density toward a target, by steps out of all.
func Pull(density, target float64, steps, all int) float64 {
	share := float64(float32(steps) / float32(all))
	return float64(density*(1-share)) + float64(target*share)
}

// Density is positive in rock. It is known at nodes, and linear between them.
type Density struct {
	Nodes          [5][5][MaxRows]float64 // by x, z and y
	Across, Up     int                    // the blocks from one node to the next
	Lowest, Upmost int                    // the rows that are known
}

// Solidify writes rock where the density is positive, between the known rows.
func (d *Density) Solidify(v *Volume, rock block.State) {
	for i := range 16 / d.Across {
		for k := range 16 / d.Across {
			for j := d.Lowest; j < d.Upmost; j++ {
				d.solidifyCell(v, rock, i, j, k)
			}
		}
	}
}

// solidifyCell adds up equal steps, as vanilla does.
func (d *Density) solidifyCell(v *Volume, rock block.State, i, j, k int) {
	var edges, rises [4]float64 // north-west, north-east, south-west, south-east
	hasRock := false
	for n := range edges {
		nodes := &d.Nodes[i+n&1][k+n>>1]
		edges[n], rises[n] = nodes[j], (nodes[j+1]-nodes[j])/float64(d.Up)
		hasRock = hasRock || nodes[j] > 0 || nodes[j+1] > 0
	}
	if !hasRock {
		return
	}
	v.Height = max(v.Height, (j+1)*d.Up)
	share := 1 / float64(d.Across)
	for y := j * d.Up; y < (j+1)*d.Up; y++ {
		north, south := edges[0], edges[2]
		northStep, southStep := float64((edges[1]-north)*share), float64((edges[3]-south)*share)
		for x := i * d.Across; x < (i+1)*d.Across; x++ {
			density, step := north, float64((south-north)*share)
			for z := k * d.Across; z < (k+1)*d.Across; z++ {
				if density > 0 {
					v.Blocks[Index(x, y, z)] = rock
				}
				density += step
			}
			north, south = north+northStep, south+southStep
		}
		for n := range edges {
			edges[n] += rises[n]
		}
	}
}
