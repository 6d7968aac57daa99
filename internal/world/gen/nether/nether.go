// Package nether makes vanilla's Nether from vanilla's seed.
package nether

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/carve"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/structure"
	"mc47/internal/world/gen/terrain"
)

const (
	height    = 128
	lavaLevel = 32
	rows      = 17
)

var netherrack = block.Netherrack.With(0)

// Generator makes one Nether. It never changes, so workers may share it.
type Generator struct {
	seeds        random.Seeds
	structures   *structure.Set
	mix          *terrain.Mix
	patch, crust noise.Field
}

// New is the Nether of a seed. With a nil planner it has no fortresses.
func New(seed int64, planner *structure.Planner) *Generator {
	r := random.New(seed)
	scale := noise.Scale{X: 684.412, Y: 2053.236, Z: 684.412}
	mix := terrain.NewMix(r, terrain.MixOptions{
		Rows: rows, Scale: scale, ChoiceScale: noise.Scale{X: scale.X / 80, Y: scale.Y / 60, Z: scale.Z / 80},
		LowDivisor: 512, HighDivisor: 512,
	})
	g := &Generator{seeds: random.SeedsOf(seed), mix: mix, patch: noise.NewField(r, 4), crust: noise.NewField(r, 4)}
	land := structure.Land{Seed: seed, SeaLevel: lavaLevel, Shape: g.Shape}
	g.structures = structure.NewSet(land, planner, land.Fortresses())
	return g
}

// Structures is where the fortresses are.
func (g *Generator) Structures() *structure.Set { return g.structures }

// Spawn is of no use, since players come by portal.
func (g *Generator) Spawn() geom.BlockPos { return geom.BlockPos{Y: height / 2} }

// Prepare settles the plans that making a chunk depends on.
func (g *Generator) Prepare(pos geom.ChunkPos) error { return g.structures.Prepare(pos) }

// ShapeStage is bare.
func (g *Generator) ShapeStage() gen.Stage { return gen.Shaped }

// Shape makes a bare chunk.
func (g *Generator) Shape(pos geom.ChunkPos) *chunk.Column {
	v := terrain.NewVolume()
	g.pourRock(pos, v)
	g.coverSurface(pos, v)
	g.carveCaves(pos, v)
	return v.Column(terrain.OneBiome(byte(biome.Hell)))
}

func (g *Generator) pourRock(pos geom.ChunkPos, v *terrain.Volume) {
	v.Fill(0, lavaLevel, block.Lava.With(0))
	g.density(pos).Solidify(v, netherrack)
}

func (g *Generator) carveCaves(pos geom.ChunkPos, v *terrain.Volume) {
	carver := carve.Chunk{Pos: pos, Seeds: g.seeds, Volume: v}
	carver.NetherCaves()
}

// hollowness makes storeys, between a floor and a roof.
var hollowness = func() (byRow [rows]float64) {
	for row := range byRow {
		edge := float64(max(0, 4-min(row, rows-1-row)))
		byRow[row] = float64(math.Cos(float64(row)*math.Pi*6/rows)*2) - float64(edge*edge*edge*10)
	}
	return byRow
}()

func (g *Generator) density(pos geom.ChunkPos) *terrain.Density {
	const lastFreeRow = 13
	d := &terrain.Density{Across: 4, Up: 8, Upmost: rows - 1}
	for i := range d.Nodes {
		for k := range d.Nodes[i] {
			nodes := d.Nodes[i][k][:rows]
			g.mix.Column(nodes, noise.Place{X: 4 * int(pos.X), Z: 4 * int(pos.Z), StepsX: i, StepsZ: k}, 0)
			for row := range nodes {
				nodes[row] -= hollowness[row]
				if row > lastFreeRow {
					nodes[row] = terrain.Pull(nodes[row], -10, row-lastFreeRow, 3)
				}
			}
		}
	}
	return d
}
