package overworld

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/terrain"
)

const (
	nodesAcross = 5
	rowHeight   = 8
	blendReach  = 2  // coarse cells
	lastFreeRow = 29 // those above are pulled toward air
)

// A profile is the shape of the land at one column of nodes, before noise.
type profile struct {
	ground     float64 // in rows
	ruggedness float64
}

// fall is what a row's height takes from its density.
func (g *Generator) fall(p profile, row int) float64 {
	fall := (float64(row) - p.ground) * float64(g.options.StretchY) * 128 / 256 / p.ruggedness
	if fall < 0 {
		return float64(fall * 4)
	}
	return fall
}

func (g *Generator) profileAt(coarse *layer.Grid, at noise.Place) profile {
	height, ruggedness := g.blendBiomes(coarse, at.X+at.StepsX, at.Z+at.StepsZ)
	base := float64(g.options.BaseSize)
	rise := (float64(height) + float64(lift(g.swell.Flat(at))*0.2)) * base / 8
	return profile{base + float64(rise*4), float64(ruggedness)}
}

// lift raises or lowers wide stretches of land a little.
func lift(swell float64) float64 {
	swell /= 8000
	if swell < 0 {
		swell = -swell * 0.3
	}
	swell = float64(swell*3) - 2
	if swell < 0 {
		return max(swell/2, -1) / 1.4 / 2
	}
	return min(swell, 1) / 8
}

var blendWeights = func() (weights [2*blendReach + 1][2*blendReach + 1]float32) {
	for i := range weights {
		for k := range weights[i] {
			a, b := i-blendReach, k-blendReach
			weights[i][k] = 10 / geom.Sqrtf(float64(float32(a*a+b*b)+0.2))
		}
	}
	return weights
}()

// blendBiomes averages the biomes around a coarse cell. The near and the low count for more.
func (g *Generator) blendBiomes(coarse *layer.Grid, x, z int) (height, ruggedness float32) {
	own := biome.ID(coarse.At(x, z)).Biome()
	var total float32
	for i := range blendWeights {
		for k, weight := range blendWeights[i] {
			other := biome.ID(coarse.At(x+i-blendReach, z+k-blendReach)).Biome()
			h, v := g.relief(other)
			weight /= h + 2
			if other.BaseHeight > own.BaseHeight {
				weight = float32(weight / 2)
			}
			ruggedness += float32(v * weight)
			height += float32(h * weight)
			total += weight
		}
	}
	return (float32(height/total*4) - 1) / 8, float32(ruggedness/total*0.9) + 0.1
}

func (g *Generator) relief(b *biome.Biome) (height, variation float32) {
	o := &g.options
	height = o.BiomeDepthOffset + float32(b.BaseHeight*o.BiomeDepthWeight)
	variation = o.BiomeScaleOffset + float32(b.HeightVariation*o.BiomeScaleWeight)
	if o.amplified && height > 0 {
		return 1 + float32(height*2), 1 + float32(variation*4)
	}
	return height, variation
}

// density leaves out the rows in which no noise up to a limit could outweigh
// the fall, which is most of them: all below is rock, and all above is not.
func (g *Generator) density(pos geom.ChunkPos, coarse *layer.Grid, limit float64) terrain.Density {
	d := terrain.Density{Across: 4, Up: rowHeight, Lowest: lastFreeRow}
	var profiles [nodesAcross * nodesAcross]profile
	place := func(n int) noise.Place {
		return noise.Place{X: 4 * int(pos.X), Z: 4 * int(pos.Z), StepsX: n / nodesAcross, StepsZ: n % nodesAcross}
	}
	for n := range profiles {
		profiles[n] = g.profileAt(coarse, place(n))
		for row := range terrain.MaxRows {
			fall := g.fall(profiles[n], row)
			isRock, isAir := fall < -limit, fall > limit
			if !isRock {
				d.Lowest = min(d.Lowest, max(row-1, 0))
			}
			if !isAir {
				d.Upmost = max(d.Upmost, min(row+1, terrain.MaxRows-1))
			}
		}
	}
	for n, p := range profiles {
		at := place(n)
		nodes := &d.Nodes[at.StepsX][at.StepsZ]
		g.mix.Column(nodes[d.Lowest:d.Upmost+1], at, d.Lowest)
		for row := d.Lowest; row <= d.Upmost; row++ {
			nodes[row] -= g.fall(p, row)
			if row > lastFreeRow {
				nodes[row] = terrain.Pull(nodes[row], -10, row-lastFreeRow, 3)
			}
		}
	}
	return d
}

func (s *settings) sea() block.State {
	if s.UseLavaOceans {
		return block.Lava.With(0)
	}
	return block.Water.With(0)
}

// pourStone fills a chunk with stone and the sea.
func (g *Generator) pourStone(c *bareChunk) {
	d := g.density(c.pos, &c.coarse, g.mix.Limit)
	c.volume.Fill(0, g.options.SeaLevel, g.options.sea())
	c.volume.Fill(0, d.Lowest*rowHeight, stone)
	d.Solidify(c.volume, stone)
}
