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
	for i := range size {
		share := float32(i) / n
		along := func(from, to float64) float64 { return from + float64((to-from)*float64(share)) }
		diameter := float64(float64(geom.Sin(math.Pi*share)+1)*(p.Double()*float64(size)/16)) + 1
		p.ball(geom.Vec{X: along(from.X, to.X), Y: along(from.Y, to.Y), Z: along(from.Z, to.Z)}, float64(diameter/2), ore, rock)
	}
}

// A chord is the cells of one axis whose centres lie within a ball.
type chord struct {
	first int
	// squares has each cell's distance from the ball's centre, in radii and squared.
	squares []float64
}

func chordOf(centre, radius float64, squares []float64) chord {
	c := chord{squares: squares}
	for cell, last := geom.Floor(centre-radius), geom.Floor(centre+radius); cell <= last; cell++ {
		share := (float64(cell) + 0.5 - centre) / radius
		if share*share < 1 {
			c.first, c.squares = cell-len(c.squares), append(c.squares, share*share)
		}
	}
	return c
}

func (p *Population) ball(centre geom.Vec, radius float64, ore block.State, rock block.ID) {
	if centre.Y-radius >= float64(p.Ceiling()) {
		return
	}
	var room [3][8]float64
	xs, ys, zs := chordOf(centre.X, radius, room[0][:0]), chordOf(centre.Y, radius, room[1][:0]), chordOf(centre.Z, radius, room[2][:0])
	for i, dx := range xs.squares {
		for j, dy := range ys.squares {
			for k, dz := range zs.squares {
				pos := geom.BlockPos{X: xs.first + i, Y: ys.first + j, Z: zs.first + k}
				if dx+dy+dz < 1 && p.Block(pos).Is(rock) {
					p.SetBlock(pos, ore)
				}
			}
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
