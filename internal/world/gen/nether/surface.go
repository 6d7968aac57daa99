package nether

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

const (
	bedrockLayers = 5
	beachLevel    = 63
)

// surfaceNoises hold a value for each column, by x and z.
type surfaceNoises struct{ soul, grit, thickness [16][16]float64 }

// surfaceNoises lays two of them on their side, as vanilla does: z runs along the noise's y.
func (g *Generator) surfaceNoises(pos geom.ChunkPos) *surfaceNoises {
	corner := pos.Block(0, 0, 0)
	wide, narrow := noise.Scale{X: 1.0 / 32, Y: 1.0 / 32, Z: 1.0 / 32}, noise.Scale{X: 1.0 / 16, Y: 1.0 / 16, Z: 1.0 / 16}
	soul, thickness, grit := g.patch.Grid(wide, corner.Z, 16), g.crust.Grid(narrow, corner.Z, 16), g.patch.Grid(wide, 0, 1)
	n := new(surfaceNoises)
	for x := range 16 {
		soul.Column(n.soul[x][:], noise.Place{X: corner.X, StepsX: x}, 0)
		thickness.Column(n.thickness[x][:], noise.Place{X: corner.X, StepsX: x}, 0)
		for z := range 16 {
			n.grit[x][z] = grit.Flat(noise.Place{X: corner.X, Z: corner.Z, StepsX: x, StepsZ: z})
		}
	}
	return n
}

// luck is all that one column draws from the surface's stream.
type luck struct {
	soul, grit, thickness float64
	bedrock               [height]bool
}

// drawLuck follows vanilla, which draws for both the roof and the floor at every height.
func drawLuck(r *random.Stream) luck {
	l := luck{soul: r.Double() * 0.2, grit: r.Double() * 0.2, thickness: r.Double() * 0.25}
	draw := func(y int) { l.bedrock[y] = y >= height-1-r.Intn(bedrockLayers) || y <= r.Intn(bedrockLayers) }
	for y := height - 1; y >= height-bedrockLayers; y-- {
		draw(y)
	}
	r.Skip(2*(height-2*bedrockLayers), bedrockLayers)
	for y := bedrockLayers - 1; y >= 0; y-- {
		draw(y)
	}
	return l
}

// streamAfterSurface is a chunk's surface stream, where the surface leaves it.
func streamAfterSurface(pos geom.ChunkPos) *random.Stream {
	r := random.New(random.GridSeed(pos.X, pos.Z))
	for range 16 * 16 {
		drawLuck(r)
	}
	return r
}

// coverSurface lays the beaches of soul sand and gravel, and the bedrock.
func (g *Generator) coverSurface(pos geom.ChunkPos, v *terrain.Volume) {
	r, noises := random.New(random.GridSeed(pos.X, pos.Z)), g.surfaceNoises(pos)
	v.Height = height
	for z := range 16 {
		for x := range 16 {
			l := drawLuck(r)
			beach := soil{netherrack, netherrack}
			if noises.soul[x][z]+l.soul > 0 {
				beach = soil{block.SoulSand.With(0), block.SoulSand.With(0)}
			} else if noises.grit[x][z]+l.grit > 0 {
				beach.top = block.Gravel.With(0)
			}
			coverColumn(v, x, z, beach, int(noises.thickness[x][z]/3+3+l.thickness), &l.bedrock)
		}
	}
}

type soil struct{ top, filler block.State }

func coverColumn(v *terrain.Volume, x, z int, beach soil, depth int, bedrock *[height]bool) {
	const inOpen = -1 // the next netherrack is a crest
	now, left := soil{netherrack, netherrack}, inOpen
	for y := height - 1; y >= 0; y-- {
		here := &v.Blocks[terrain.Index(x, y, z)]
		switch {
		case bedrock[y]:
			*here = block.Bedrock.With(0)
		case *here == 0:
			left = inOpen
		case *here != netherrack:
		case left == inOpen:
			if depth <= 0 {
				now.top = 0
			} else if y >= beachLevel-3 && y <= beachLevel+2 {
				now = beach
			}
			*here, left = now.crest(y), depth
		case left > 0:
			*here = now.filler
			left--
		}
	}
}

func (s soil) crest(y int) block.State {
	switch {
	case y < beachLevel:
		return s.filler
	case y == beachLevel && s.top == 0:
		return block.Lava.With(0)
	}
	return s.top
}
