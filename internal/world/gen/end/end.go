// Package end makes vanilla's End from vanilla's seed.
package end

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

// Generator makes one End. It never changes, so workers may share it.
type Generator struct {
	seeds random.Seeds
	mix   *terrain.Mix
}

// New is the End of a seed.
func New(seed int64) *Generator {
	scale := noise.Scale{X: 1368.824, Y: 684.412, Z: 1368.824}
	return &Generator{random.SeedsOf(seed), terrain.NewMix(random.New(seed), terrain.MixOptions{
		Rows: terrain.MaxRows, Scale: scale, ChoiceScale: noise.Scale{X: scale.X / 80, Y: scale.Y / 160, Z: scale.Z / 80},
		LowDivisor: 512, HighDivisor: 512,
	})}
}

// Spawn is where the portal leads.
func (g *Generator) Spawn() geom.BlockPos { return geom.BlockPos{X: 100, Y: 50} }

// ShapeStage is bare.
func (g *Generator) ShapeStage() gen.Stage { return gen.Shaped }

// Shape makes a bare chunk.
func (g *Generator) Shape(pos geom.ChunkPos) *chunk.Column {
	v := terrain.NewVolume()
	g.density(pos).Solidify(v, block.EndStone.With(0))
	return v.Column(terrain.OneBiome(byte(biome.End)))
}

func (g *Generator) density(pos geom.ChunkPos) *terrain.Density {
	const nodesAcross, firstFreeRow, lastFreeRow = 3, 8, 14
	d := &terrain.Density{Across: 8, Up: 4, Upmost: terrain.MaxRows - 1}
	for i := range nodesAcross {
		for k := range nodesAcross {
			at := noise.Place{X: 2 * int(pos.X), Z: 2 * int(pos.Z), StepsX: i, StepsZ: k}
			nodes, island := d.Nodes[i][k][:], islandAt(float32(at.X+i), float32(at.Z+k))
			g.mix.Column(nodes, at, 0)
			for row := range nodes {
				nodes[row] = nodes[row] - 8 + island
				if row > lastFreeRow {
					nodes[row] = terrain.Pull(nodes[row], -3000, row-lastFreeRow, 64)
				} else if row < firstFreeRow {
					nodes[row] = terrain.Pull(nodes[row], -30, firstFreeRow-row, 7)
				}
			}
		}
	}
	return d
}

// islandAt falls with a node's distance from the origin.
func islandAt(x, z float32) float64 {
	distance := geom.Sqrtf(float64(float32(x*x) + float32(z*z)))
	return float64(min(max(100-float32(distance*8), -100), 80))
}
