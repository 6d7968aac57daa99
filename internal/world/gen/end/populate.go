package end

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/random"
)

// Populate adds a pillar to some areas, and the dragon to that of the origin.
// Vanilla leaves both to chance; here the seed decides.
func (g *Generator) Populate(pos geom.ChunkPos, area *gen.Area) {
	r := random.New(g.seeds.Population(pos))
	if r.OneIn(5) {
		raisePillar(area, feature.NewPopulation(area, r, false).FloorOfSpot(), r)
	}
	if pos == (geom.ChunkPos{}) {
		lair := geom.BlockPos{Y: 128}
		area.AddEntity(lair, feature.Entity("EnderDragon", lair.Corner(), r))
	}
}

func raisePillar(area *gen.Area, foot geom.BlockPos, r *random.Stream) {
	height, radius := r.Intn(32)+6, r.Intn(4)+1
	var base []geom.BlockPos
	for pos := range geom.Cells(foot.Add(-radius, 0, -radius), foot.Add(radius, 0, radius)) {
		dx, dz := pos.X-foot.X, pos.Z-foot.Z
		if dx*dx+dz*dz > radius*radius+1 {
			continue
		}
		if !area.Block(pos.Side(geom.Down)).Is(block.EndStone) {
			return
		}
		base = append(base, pos)
	}
	for _, pos := range base {
		for y := range height {
			area.SetBlock(pos.Add(0, y, 0), block.Obsidian.With(0))
		}
	}
	top := foot.Add(0, height, 0)
	area.SetBlock(top, block.Bedrock.With(0))
	area.AddEntity(top, feature.Entity("EnderCrystal", feature.Standing(top), r))
}
