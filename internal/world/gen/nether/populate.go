package nether

import (
	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/feature"
)

// Populate adds fortresses, fire, glowstone and quartz to an area.
func (g *Generator) Populate(pos geom.ChunkPos, area *gen.Area) {
	g.structures.Build(area)
	population(pos, area).Run(feature.Nether)
}

// population goes on with the stream of the area's last chunk: vanilla seeds none for it.
func population(pos geom.ChunkPos, area *gen.Area) *feature.Population {
	return feature.NewNetherPopulation(area, streamAfterSurface(geom.ChunkPos{X: pos.X + 1, Z: pos.Z + 1}))
}
