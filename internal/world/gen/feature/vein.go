package feature

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/biome"
)

func (p *Population) scatterOre(ore biome.Ore) {
	least, limit := min(ore.Min, ore.Max), max(ore.Min, ore.Max)
	height := p.between(least, max(limit, least+1))
	if ore.Spread > 0 {
		height = func() int { return p.Intn(ore.Spread) + p.Intn(ore.Spread) + ore.Centre - ore.Spread }
	}
	for range ore.Count {
		p.vein(p.inChunk(height), ore.Size, ore.Block.State(), block.Stone)
	}
}

// vein is a row of balls, thickest in its middle, which lies 8 blocks east and
// south of pos. Vanilla's float32 makes it coarser far from the origin.
func (p *Population) vein(pos geom.BlockPos, size int, ore block.State, rock block.ID) {
	angle, n := p.Float()*math.Pi, float32(size)
	x, z := float32(pos.X+8), float32(pos.Z+8)
	dx, dz := float32(geom.Sin(angle)*n/8), float32(geom.Cos(angle)*n/8)
	from := geom.Vec{X: float64(x + dx), Y: float64(pos.Y + p.Intn(3) - 2), Z: float64(z + dz)}
	to := geom.Vec{X: float64(x - dx), Y: float64(pos.Y + p.Intn(3) - 2), Z: float64(z - dz)}
	cells := veinCells{corner: pos.Add(8-veinWidth/2, -veinHeight/2, 8-veinWidth/2), west: veinWidth}
	for i := range size {
		share := float32(i) / n
		along := func(from, to float64) float64 { return from + float64((to-from)*float64(share)) }
		diameter := float64(float64(geom.Sin(math.Pi*share)+1)*(p.Double()*float64(size)/16)) + 1
		if cells.corner.Y < p.Ceiling() {
			cells.addBall(geom.Vec{X: along(from.X, to.X), Y: along(from.Y, to.Y), Z: along(from.Z, to.Z)}, float64(diameter/2))
		}
	}
	for x := cells.west; x < cells.east; x++ {
		for y, row := range cells.rows[x*veinHeight:][:veinHeight] {
			if row != 0 {
				p.Replace(cells.corner.Add(x, y, 0), row, rock, ore)
			}
		}
	}
}

// MaxVeinSize bounds a vein, and so the box that holds it.
const (
	MaxVeinSize = 64
	veinWidth   = 36
	veinHeight  = 16
)

// veinCells gathers a vein's balls, which overlap many times, so that each cell is looked at once.
type veinCells struct {
	corner     geom.BlockPos
	west, east int                            // the range of x in which rows have bits
	rows       [veinWidth * veinHeight]uint64 // by x and y, with a bit for each z
}

// A chord is the cells of one axis that a ball may cover.
type chord struct {
	first, count int
	// squares has each cell's distance from the ball's centre, in radii and squared.
	squares [MaxVeinSize/8 + 2]float64
}

func (c *chord) measure(centre, radius float64) {
	c.first = int(math.Ceil(centre - radius - 0.5))
	c.count = int(math.Floor(centre+radius-0.5)) - c.first + 1
	for i := range c.count {
		share := (float64(c.first+i) + 0.5 - centre) / radius
		c.squares[i] = share * share
	}
}

func (v *veinCells) addBall(centre geom.Vec, radius float64) {
	var xs, ys, zs chord
	xs.measure(centre.X, radius)
	ys.measure(centre.Y, radius)
	zs.measure(centre.Z, radius)
	v.west, v.east = min(v.west, xs.first-v.corner.X), max(v.east, xs.first+xs.count-v.corner.X)
	for i, dx := range xs.squares[:xs.count] {
		rows := v.rows[(xs.first+i-v.corner.X)*veinHeight+ys.first-v.corner.Y:]
		for j, dy := range ys.squares[:ys.count] {
			var row uint64
			for k, dz := range zs.squares[:zs.count] {
				row |= math.Float64bits(dx+dy+dz-1) >> 63 << k // the sign, since a branch here is often guessed wrong
			}
			rows[j] |= row << (zs.first - v.corner.Z)
		}
	}
}

// A disc is a round patch in the ground, with a radius from 2 up.
type disc struct {
	of       block.ID
	radii    int // how many it can have
	depth    int // up and down from its centre
	replaces func(block.State) bool
}

// discs lie under water.
func (p *Population) discs(count int, d disc) {
	for range count {
		pos := p.FloorOfSpot()
		if p.Block(pos).IsWater() {
			p.disc(pos, d)
		}
	}
}

func (p *Population) disc(centre geom.BlockPos, d disc) {
	radius := p.Intn(d.radii) + 2
	for pos := range geom.Cells(centre.Add(-radius, -d.depth, -radius), centre.Add(radius, d.depth, radius)) {
		dx, dz := pos.X-centre.X, pos.Z-centre.Z
		if dx*dx+dz*dz <= radius*radius && d.replaces(p.Block(pos)) {
			p.SetBlock(pos, d.of.With(0))
		}
	}
}
