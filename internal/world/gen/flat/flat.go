// Package flat adds to a flat world the features that its preset names.
package flat

import (
	"math"
	"strconv"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/structure"
)

// Generator is a flat world with features.
type Generator struct {
	gen.Generator
	seeds      random.Seeds
	structures *structure.Set
	steps      []feature.Step
}

// WithFeatures takes a bare flat world, and a list such as "village(size=2),lake".
// With a nil planner it has no structures. If that leaves no feature, it returns the bare world.
func WithFeatures(bare gen.Generator, list string, seed int64, planner *structure.Planner) gen.Generator {
	only := biome.ID(bare.Shape(geom.ChunkPos{}).Biomes()[0])
	land := structure.Land{Seed: seed, Biomes: layer.Uniform(only), SeaLevel: bare.Spawn().Y, Shape: bare.Shape}
	named := parse(list)
	placements, steps := named.placements(land), named.steps(land.SeaLevel)
	if len(steps) == 0 && (len(placements) == 0 || planner == nil) {
		return bare
	}
	return &Generator{bare, random.SeedsOf(seed), structure.NewSet(land, planner, placements...), steps}
}

// Prepare settles the plans that making a chunk depends on.
func (g *Generator) Prepare(pos geom.ChunkPos) error { return g.structures.Prepare(pos) }

// ShapeStage is bare.
func (g *Generator) ShapeStage() gen.Stage { return gen.Shaped }

// Structures is where the world's structures are.
func (g *Generator) Structures() *structure.Set { return g.structures }

// Populate adds the features to an area.
func (g *Generator) Populate(pos geom.ChunkPos, area *gen.Area) {
	hasVillage := g.structures.Build(area)
	feature.NewPopulation(area, random.New(g.seeds.Population(pos)), hasVillage).Run(g.steps)
}

// features holds the keys of each feature that is named.
type features map[string]keys

type keys map[string]string

func parse(list string) features {
	named := features{}
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		name, settings, _ := strings.Cut(item, "(")
		named[name] = keys{}
		settings, isClosed := strings.CutSuffix(settings, ")")
		for setting := range strings.FieldsSeq(settings) {
			key, value, hasValue := strings.Cut(setting, "=")
			if isClosed && hasValue {
				named[name][key] = value
			}
		}
	}
	return named
}

// real is a key's value within limits, or the usual one if it is no number.
func (k keys) real(key string, usual, least, most float64) float64 {
	value, err := strconv.ParseFloat(k[key], 64)
	if err != nil || math.IsNaN(value) {
		value = usual
	}
	return min(max(value, least), most)
}

func (k keys) whole(key string, usual, least, most int) int {
	return int(k.real(key, float64(usual), float64(least), float64(most)))
}

// placements bounds how densely structures stand, since each area draws all that reach it.
func (f features) placements(land structure.Land) (all []structure.Placement) {
	const widest = 1 << 16 // chunks
	k := f["village"]
	if k != nil {
		all = append(all, land.Villages(k.whole("distance", structure.RegionSize, 9, widest), k.whole("size", 1, 0, 16)))
	}
	k = f["biome_1"]
	if k != nil {
		all = append(all, land.Temples(k.whole("distance", structure.RegionSize, 9, widest)))
	}
	k = f["mineshaft"]
	if k != nil {
		all = append(all, land.Mineshafts(k.real("chance", structure.MineshaftChance, 0, 0.1)))
	}
	k = f["stronghold"]
	if k != nil {
		usual := structure.DefaultRings
		all = append(all, land.Strongholds(structure.Rings{
			Count: k.whole("count", usual.Count, 1, 128), Distance: k.real("distance", usual.Distance, 1, widest), Spread: k.whole("spread", usual.Spread, 1, 128),
		}))
	}
	k = f["oceanmonument"]
	if k != nil {
		spacing := k.whole("spacing", structure.RegionSize, 4, widest)
		all = append(all, land.Monuments(spacing, k.whole("separation", structure.MonumentSeparation, 1, spacing-1)))
	}
	return all
}

func (f features) steps(seaLevel int) (steps []feature.Step) {
	if f["lake"] != nil {
		steps = append(steps, feature.WaterLakes(4, true))
	}
	if f["lava_lake"] != nil {
		steps = append(steps, feature.LavaLakes(80, seaLevel, true))
	}
	if f["dungeon"] != nil {
		steps = append(steps, feature.Dungeons(8))
	}
	if f["decoration"] != nil && seaLevel > 0 {
		steps = append(steps, feature.Decoration(biome.Defaults.Ores)...)
	}
	return steps
}
