package feature

import (
	"math"
	"math/bits"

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
	radii := make([]float64, size, MaxVeinSize)
	for i := range radii {
		diameter := float64(float64(geom.Sin(math.Pi*(float32(i)/n))+1)*(p.Double()*float64(size)/16)) + 1
		radii[i] = diameter / 2
	}
	cells := veinCells{corner: pos.Add(8-veinWidth/2, -veinHeight/2, 8-veinWidth/2), west: veinWidth}
	if cells.corner.Y >= p.Ceiling() {
		return
	}
	for balls := outerBalls(radii, math.Sqrt(from.DistSq(to))/float64(size)); balls != 0; balls &= balls - 1 {
		i := bits.TrailingZeros64(balls)
		along := func(from, to float64) float64 { return from + float64((to-from)*float64(float32(i)/n)) }
		cells.addBall(geom.Vec{X: along(from.X, to.X), Y: along(from.Y, to.Y), Z: along(from.Z, to.Z)}, radii[i])
	}
	for x := cells.west; x < cells.east; x++ {
		for y, row := range cells.rows[x*veinHeight:][:veinHeight] {
			if row != 0 {
				p.Replace(cells.corner.Add(x, y, 0), row, rock, ore)
			}
		}
	}
}

// outerBalls has a bit for each ball of an evenly spaced row that does not lie inside another.
// It counts in whole units, in which it needs no branch to guess wrong.
func outerBalls(radii []float64, spacing float64) uint64 {
	const perBlock, margin = 1024, 2 // far more than any rounding
	step := int(spacing*perBlock) + 1
	var inner uint64
	var coverAhead, coverBack int // the radius that the balls passed so far cover, around the present one
	for i := range radii {
		j := len(radii) - 1 - i
		ahead, back := int(radii[i]*perBlock), int(radii[j]*perBlock)
		inner |= uint64(ahead+margin-coverAhead)>>63<<i | uint64(back+margin-coverBack)>>63<<j
		coverAhead, coverBack = max(coverAhead, ahead)-step, max(coverBack, back)-step
	}
	return (1<<len(radii) - 1) &^ inner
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
