package overworld

import (
	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/random"
)

// Populate adds structures, ores, plants, animals and snow to an area.
func (g *Generator) Populate(pos geom.ChunkPos, area *gen.Area) {
	hasVillage := g.structures.Build(area)
	feature.NewPopulation(area, random.New(g.seeds.Population(pos)), hasVillage).Run(g.steps)
}

func (o *Options) steps() (steps []feature.Step) {
	if o.UseWaterLakes {
		steps = append(steps, feature.WaterLakes(o.WaterLakeChance, false))
	}
	steps = append(steps, feature.LavaLakes(o.LavaLakeChance, o.SeaLevel, o.UseLavaLakes))
	if o.UseDungeons {
		steps = append(steps, feature.Dungeons(o.DungeonChance))
	}
	steps = append(steps, feature.Decoration(o.ores)...)
	return append(steps, feature.Animals, feature.Snow)
}
