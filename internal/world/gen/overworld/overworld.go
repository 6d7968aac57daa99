// Package overworld makes vanilla's land from vanilla's seed.
package overworld

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/blend"
	"mc47/internal/world/gen/carve"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/structure"
	"mc47/internal/world/gen/terrain"
)

// Generator makes one world. It is safe for concurrent use.
type Generator struct {
	seed       int64
	seeds      random.Seeds
	options    Options
	biomes     *layer.Map
	coarse     layer.Layer // of the biomes, for chunks
	structures *structure.Set
	blender    *blend.Blender // nil if nothing is stored

	mix       *terrain.Mix
	soilDepth noise.Simplex
	swell     *noise.Grid
	mesa      *mesa
	steps     []feature.Step
}

// New is the world of a seed. With a nil planner it has no structures.
func New(seed int64, options Options, planner *structure.Planner) *Generator {
	return Continue(seed, options, planner, nil)
}

// Continue is New for a world with stored chunks, whose ground may be another generator's.
func Continue(seed int64, options Options, planner *structure.Planner, stored blend.Stored) *Generator {
	r := random.New(seed)
	mix := terrain.NewMix(r, options.mix())
	soilDepth := noise.NewSimplex(r, 4)
	noise.NewField(r, 10) // vanilla makes it and never uses it
	swell := noise.NewField(r, 16).Grid(noise.Scale{X: float64(options.DepthNoiseScaleX), Z: float64(options.DepthNoiseScaleZ)}, 0, 1)
	g := &Generator{
		seed: seed, seeds: random.SeedsOf(seed), options: options, biomes: layer.New(seed, options.layers),
		mix: mix, soilDepth: soilDepth, swell: swell, mesa: newMesa(seed), steps: options.steps(),
	}
	g.coarse = g.biomes.Coarse.Tiled()
	if stored != nil {
		g.blender = blend.New(stored, g.shapeAlone, options.sea(), options.SeaLevel)
	}
	land := structure.Land{Seed: seed, Biomes: g.biomes, SeaLevel: options.SeaLevel, Shape: g.Shape}
	g.structures = structure.NewSet(land, planner, options.placements(land)...)
	return g
}

// Biomes is the world's map of biomes.
func (g *Generator) Biomes() *layer.Map { return g.biomes }

// Structures is where the world's structures are.
func (g *Generator) Structures() *structure.Set { return g.structures }

// A bareChunk is being shaped.
type bareChunk struct {
	pos    geom.ChunkPos
	coarse layer.Grid
	biomes chunk.Biomes
	volume *terrain.Volume
	random *random.Stream // the surface's
	tops   [256]block.State
}

func (g *Generator) newChunk(pos geom.ChunkPos) *bareChunk {
	const size = nodesAcross + 2*blendReach
	x, z := int(pos.X), int(pos.Z)
	c := &bareChunk{
		pos:    pos,
		coarse: g.coarse(layer.Window{X: 4*x - blendReach, Z: 4*z - blendReach, Width: size, Length: size}),
		volume: terrain.NewVolume(),
		random: random.New(random.GridSeed(pos.X, pos.Z)),
	}
	for i, id := range g.biomes.Scatter(c.coarse, layer.Window{X: 16 * x, Z: 16 * z, Width: 16, Length: 16}).Cells {
		c.biomes[i] = byte(id)
	}
	return c
}

// Prepare reads the stored chunks and the plans that making a chunk depends on.
func (g *Generator) Prepare(pos geom.ChunkPos) error {
	err := g.structures.Prepare(pos)
	if err != nil || g.blender == nil {
		return err
	}
	return g.blender.Survey(pos)
}

// ShapeStage is bare.
func (g *Generator) ShapeStage() gen.Stage { return gen.Shaped }

// Shape makes a bare chunk.
func (g *Generator) Shape(pos geom.ChunkPos) *chunk.Column {
	column := g.shapeAlone(pos)
	if g.blender != nil {
		g.blender.Blend(pos, column)
	}
	return column
}

func (g *Generator) shapeAlone(pos geom.ChunkPos) *chunk.Column {
	c := g.newChunk(pos)
	g.pourStone(c)
	g.coverSurface(c)
	g.carveCaves(c)
	g.carveRavines(c)
	return c.volume.Column(c.biomes)
}

func (g *Generator) carver(c *bareChunk) *carve.Chunk {
	return &carve.Chunk{Pos: c.pos, Seeds: g.seeds, Volume: c.volume, Tops: &c.tops}
}

func (g *Generator) carveCaves(c *bareChunk) {
	if g.options.UseCaves {
		g.carver(c).Caves()
	}
}

func (g *Generator) carveRavines(c *bareChunk) {
	if g.options.UseRavines {
		g.carver(c).Ravines()
	}
}

var spawnBiomes = []biome.ID{
	biome.Plains, biome.Forest, biome.Taiga, biome.ForestHills, biome.TaigaHills, biome.Jungle, biome.JungleHills,
}

// Spawn is vanilla's: a grassy column near the origin, at a height that ignores the ground.
func (g *Generator) Spawn() geom.BlockPos {
	const searchRadius, tries, height = 256, 1000, 64
	r := random.New(g.seed)
	x, z := g.biomes.Search(0, 0, searchRadius, func(id biome.ID) bool { return slices.Contains(spawnBiomes, id) }, r)
	spawn := geom.BlockPos{X: x, Y: height, Z: z}
	for range tries {
		if g.isGrassy(spawn) {
			break
		}
		spawn = spawn.Add(r.Spread(64), 0, r.Spread(64))
	}
	return spawn
}

func (g *Generator) isGrassy(pos geom.BlockPos) bool {
	column := g.shapeAlone(pos.Chunk())
	y := g.options.SeaLevel
	for column.Block(pos.X, y+1, pos.Z) != 0 {
		y++
	}
	return column.Block(pos.X, y, pos.Z).Is(block.Grass)
}
