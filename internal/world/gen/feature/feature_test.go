package feature

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
	"mc47/internal/world/gen/tree"
)

func flatLand(top block.ID) func(geom.ChunkPos) *chunk.Column {
	v := terrain.NewVolume()
	v.Fill(0, 60, block.Stone.With(0))
	v.Fill(60, 63, block.Dirt.With(0))
	v.Fill(63, 64, top.With(0))
	column := v.Column(chunk.Biomes{})
	return func(geom.ChunkPos) *chunk.Column { return column }
}

func TestEachFeatureIsVanillas(t *testing.T) {
	features := map[string]func(*Population, geom.BlockPos){
		"boulder": (*Population).boulder, "iceSpike": (*Population).iceSpike, "iceDisc": (*Population).iceDisc, "well": (*Population).well,
		"hugeMushroom": func(p *Population, pos geom.BlockPos) { p.trees.GrowMushroom(p.trees.TossMushroom(), pos) },
	}
	for name, kind := range map[string]tree.Kind{
		"oak": tree.Oak, "bigOak": tree.BigOak, "swamp": tree.SwampOak, "birch": tree.Birch, "tallBirch": tree.TallBirch,
		"jungle": tree.Jungle, "bush": tree.Bush, "pine": tree.Pine, "spruce": tree.Spruce, "acacia": tree.Acacia,
		"darkOak": tree.DarkOak, "giantJungle": tree.GiantJungle, "giantPine": tree.GiantPine, "giantSpruce": tree.GiantSpruce,
	} {
		features[name] = func(p *Population, pos geom.BlockPos) { p.trees.Grow(kind, pos) }
	}
	for _, c := range golden.Load[[]struct {
		golden.Case
		Feature string
		Top     block.ID
		State   uint64
		Changes []uint16
	}](t, "features.json.gz") {
		area, _ := golden.NewArea(geom.ChunkPos{}, flatLand(c.Top))
		before, p := golden.Snapshot(area), NewPopulation(area, random.New(c.Seed), false)
		features[c.Feature](p, geom.BlockPos{X: 16, Y: 64, Z: 16})
		golden.SameList(t, c.Feature, golden.Changes(before, golden.Snapshot(area)), c.Changes)
		golden.Same(t, c.Feature+", state", p.State(), c.State)
	}
}
