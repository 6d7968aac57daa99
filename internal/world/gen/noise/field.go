package noise

import (
	"math"

	"mc47/internal/world/gen/random"
)

// Field is a sum of octaves of Perlin's improved noise. Each octave is twice as
// wide and as strong as the one before.
type Field []lattice

// NewField draws a field from a stream.
func NewField(r *random.Stream, octaves int) Field { return newLattices(r, octaves) }

// Limit is a size that no value of the field exceeds. In one octave, the blended
// distances to the corners are at most a half along x and z, and 1 along y.
func (f Field) Limit() float64 { return math.Ldexp(2, len(f)) }

// Scale is how far apart a grid's samples lie in the first octave.
type Scale struct{ X, Y, Z float64 }

// Grid samples a field in upright columns.
type Grid struct {
	scale   Scale
	octaves []octave
}

type octave struct {
	*lattice
	frequency float64
	rows      []row
}

// A row is a height of the grid, which is the same in every column.
type row struct {
	cell uint8
	// fraction is that of the lowest row in the same cell. Vanilla forgets to
	// refresh it, which shapes all terrain.
	fraction float64
	blend    float64
}

// Grid has columns of some height, which start at y. One of height 1 is flat:
// it has no y at all.
func (f Field) Grid(scale Scale, y, height int) *Grid {
	g := &Grid{scale: scale, octaves: make([]octave, len(f))}
	for k := range f {
		o := octave{&f[k], math.Ldexp(1, -k), make([]row, height)}
		if height > 1 {
			o.placeRows(y, scale.Y)
		}
		g.octaves[k] = o
	}
	return g
}

func (o *octave) placeRows(origin int, scale float64) {
	start := float64(float64(origin) * o.frequency * scale)
	for j := range o.rows {
		cell, fraction := split(start + float64(float64(j)*(scale*o.frequency)) + o.offsetY)
		o.rows[j] = row{cell, fraction, fade(fraction)}
		if j > 0 && cell == o.rows[j-1].cell {
			o.rows[j].fraction = o.rows[j-1].fraction
		}
	}
}

// Place names a column: the grid's origin, and the steps from there. Both
// count, since they are rounded apart.
type Place struct{ X, Z, StepsX, StepsZ int }

// Column fills values with a column's samples, from a row up.
func (g *Grid) Column(values []float64, at Place, fromRow int) {
	clear(values)
	for k := range g.octaves {
		o := &g.octaves[k]
		x := o.across(at.X, at.StepsX, g.scale.X) + o.offsetX
		z := o.across(at.Z, at.StepsZ, g.scale.Z) + o.offsetZ
		o.add(values, o.rows[fromRow:][:len(values)], x, z)
	}
}

// Flat is the one sample of a flat grid's column.
func (g *Grid) Flat(at Place) float64 {
	var value [1]float64
	g.Column(value[:], at, 0)
	return value[0]
}

// across wraps the origin, to keep its precision far out.
func (o *octave) across(origin, steps int, scale float64) float64 {
	start := float64(float64(origin) * o.frequency * scale)
	whole := math.Floor(start)
	start = start - whole + float64(int64(whole)%(1<<24))
	return start + float64(float64(steps)*(scale*o.frequency))
}

func (o *octave) add(values []float64, rows []row, x, z float64) {
	cellX, u := split(x)
	cellZ, w := split(z)
	blendX, blendZ, strength := fade(u), fade(w), 1/o.frequency
	p := &o.permutation
	west, east := p[cellX], p[cellX+1]
	var lowNorth, highNorth, lowSouth, highSouth float64
	for j, r := range rows {
		if j == 0 || r.cell != rows[j-1].cell {
			lowWest, highWest := p[west+r.cell]+cellZ, p[west+r.cell+1]+cellZ
			lowEast, highEast := p[east+r.cell]+cellZ, p[east+r.cell+1]+cellZ
			v := r.fraction
			lowNorth = lerp(blendX, o.at(lowWest).dot(u, v, w), o.at(lowEast).dot(u-1, v, w))
			highNorth = lerp(blendX, o.at(highWest).dot(u, v-1, w), o.at(highEast).dot(u-1, v-1, w))
			lowSouth = lerp(blendX, o.at(lowWest+1).dot(u, v, w-1), o.at(lowEast+1).dot(u-1, v, w-1))
			highSouth = lerp(blendX, o.at(highWest+1).dot(u, v-1, w-1), o.at(highEast+1).dot(u-1, v-1, w-1))
		}
		north, south := lerp(r.blend, lowNorth, highNorth), lerp(r.blend, lowSouth, highSouth)
		values[j] += float64(lerp(blendZ, north, south) * strength)
	}
}

func (l *lattice) at(hash uint8) *gradient { return &gradients[l.permutation[hash]&15] }

func split(coordinate float64) (cell uint8, fraction float64) {
	whole := math.Floor(coordinate)
	return uint8(int64(whole)), coordinate - whole
}

func fade(t float64) float64 { return t * t * t * (float64(t*(float64(t*6)-15)) + 10) }

func lerp(share, from, to float64) float64 { return from + float64(share*(to-from)) }
