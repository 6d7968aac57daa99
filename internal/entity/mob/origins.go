package mob

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/prefetch"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
)

const (
	lowestSquid = 46
	// originBatch is how many plots have their blocks fetched from memory together.
	originBatch = 32
	// packReach is how far a pack can walk from its origin, along each axis.
	packReach = 5 * stepsPerPack
	// fewPlayers is up to how many lowestLasting saves more than it costs.
	fewPlayers = 32
)

// origin is a plot's try at a cell for packs to start from.
type origin struct {
	plot   *plot
	column *chunk.Column
	cell   geom.BlockPos
	share  float64 // of the height of its column, which gives its y
	lowest int     // at which it is of use
}

func (o *origin) skyline() int { return o.plot.foothold.Skyline().At(o.cell.X, o.cell.Z) }

// heightUnder is its y if the ground ends at some height, which vanilla rounds up to a section.
func (o *origin) heightUnder(ground int) int { return int(o.share * float64((ground+1+15)&^15)) }

// band is the heights at which a category's own tests can pass.
func (p *Population) band(c category) (lowest, above int) {
	switch c {
	case ambient:
		return 1, p.SeaLevel()
	case waterCreatures:
		return lowestSquid, p.SeaLevel()
	}
	return 1, chunk.Height + 1
}

// spawnCategory takes each step toward the blocks for all of a batch before the next step.
// Each is a cache miss, and so they overlap.
func (p *Population) spawnCategory(c category, tried []*plot) {
	w := p.level.World
	_, above := p.band(c)
	if len(tried) == 0 || p.despawnsAll(c, above) {
		return
	}
	var room [originBatch]origin
	for plots := range slices.Chunk(tried, originBatch) {
		batch := p.drawOrigins(c, plots, room[:0])
		for i := range batch {
			o := &batch[i]
			o.cell.Y = o.heightUnder(o.column.TopBelow(o.cell.X, o.skyline(), o.cell.Z, dims))
			o.column.PrefetchSection(o.cell.Y)
		}
		batch = slices.DeleteFunc(batch, func(o origin) bool { return o.cell.Y < o.lowest || o.cell.Y >= above })
		for _, o := range batch {
			o.column.PrefetchCells(o.cell.X, o.cell.Y, o.cell.Z)
		}
		for _, o := range batch {
			if !o.column.Block(o.cell.X, o.cell.Y, o.cell.Z).Kind().NormalCube && w.Enter(&o.plot.foothold, o.plot.pos) {
				p.spawnPacks(c, o.cell)
			}
		}
	}
}

func dims(s block.State) bool { return s != 0 && s.Kind().LightOpacity > 0 }

// drawOrigins leaves out those that will be outside their band whatever the height of their column.
func (p *Population) drawOrigins(c category, plots []*plot, batch []origin) []origin {
	w, random := p.level.World, p.level.Rand
	lowest, above := p.band(c)
	for _, plot := range plots {
		prefetch.Of(plot).Fetch()
	}
	for _, plot := range plots {
		o := origin{plot: plot, lowest: max(lowest, p.lowestLasting(c, plot))}
		if o.lowest < above {
			plot.foothold.Prefetch()
			batch = append(batch, o)
		}
	}
	for i := range batch {
		o := &batch[i]
		if w.Enter(&o.plot.foothold, o.plot.pos) {
			o.column = o.plot.foothold.Column()
			o.cell, o.share = o.plot.pos.Block(random.IntN(16), 0, random.IntN(16)), random.Float64()
			o.plot.foothold.Skyline().Prefetch(o.cell.X, o.cell.Z)
		}
	}
	batch = slices.DeleteFunc(batch, func(o origin) bool { return o.column == nil || o.heightUnder(o.skyline()) < o.lowest })
	for _, o := range batch {
		o.column.PrefetchLink(o.skyline() - 1)
	}
	for _, o := range batch {
		o.column.PrefetchSection(o.skyline() - 1)
	}
	for _, o := range batch {
		o.column.PrefetchCells(o.cell.X, o.skyline()-1, o.cell.Z)
	}
	return batch
}

// despawnsAll reports whether lowestLasting is at least some height in every plot.
func (p *Population) despawnsAll(c category, height int) bool {
	if c == creatures || c == hostiles || len(p.territory.anchors) > fewPlayers {
		return false
	}
	isLow := func(a anchor) bool { return a.player.Pos.Y-despawnRange < float64(height) }
	return !slices.ContainsFunc(p.territory.anchors, isLow)
}

// lowestLasting is a height below which all that starts from a plot would despawn at once. Under a player who
// flies high that is nearly everything, and as no cap is ever reached, each tick would make hundreds of mobs for nothing.
func (p *Population) lowestLasting(c category, plot *plot) int {
	if c == creatures || len(p.territory.anchors) > fewPlayers || c == hostiles && p.mayHaveOcelots(plot) {
		return 0
	}
	lowest, middle := float64(chunk.Height+1), plot.pos.Block(8, 0, 8).Corner()
	for _, a := range p.territory.anchors {
		if !plot.pos.Within(a.chunk, (despawnRange+packReach)/16+2) {
			continue
		}
		at := &a.player.Pos
		dx, dz := max(math.Abs(at.X-middle.X)-8-packReach, 0), max(math.Abs(at.Z-middle.Z)-8-packReach, 0)
		depthSq := despawnRange*despawnRange - float64(dx*dx) - float64(dz*dz)
		if depthSq > 0 {
			lowest = min(lowest, at.Y-math.Sqrt(depthSq))
		}
	}
	return geom.Floor(lowest)
}

// mayHaveOcelots goes by the chunk's biomes. They spawn among the monsters, and do not despawn at once.
func (p *Population) mayHaveOcelots(plot *plot) bool {
	if plot.biomesSeen {
		return plot.ocelots
	}
	p.level.World.Enter(&plot.foothold, plot.pos)
	column := plot.foothold.Column()
	if column == nil {
		return false
	}
	isOcelot := func(h biome.Herd) bool { return h.Species == OcelotKind.Name }
	biomes := column.Biomes()
	plot.biomesSeen = true
	plot.ocelots = slices.ContainsFunc(slices.Compact(biomes[:]), func(id byte) bool {
		return slices.ContainsFunc(biome.ID(id).Biome().Spawns.Monster, isOcelot)
	})
	return plot.ocelots
}
