package world

import (
	"iter"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
)

const (
	weatherPeriod = 16      // ticks between two visits to a chunk
	cauldronOdds  = 20      // of a visit in the rain
	lightningOdds = 100_000 // of a chunk and a tick
	thawingLight  = 10      // the least block light at which nothing freezes or settles
	fullCauldron  = 3
)

// mayFreeze reports whether any of a chunk's biomes is cold at some height.
func mayFreeze(column *chunk.Column) bool {
	biomes := column.Biomes()
	for i, id := range biomes {
		repeats := i > 0 && id == biomes[i-1]
		if !repeats && biome.ID(id).Biome().LowestTemperature() <= biome.Freezing {
			return true
		}
	}
	return false
}

// runWeather visits a sixteenth of the watched chunks. A warm one costs nothing while it is dry.
func (w *World) runWeather() {
	if !w.Dimension.Sky || len(w.watched) == 0 {
		return
	}
	// The turns do not go by the world's age, which differs between a recording and its replay.
	w.weatherTurn = (w.weatherTurn + 1) % weatherPeriod
	wet := w.Weather.Wet()
	batch := make([]weatherVisit, 0, probeBatch)
	for i := w.weatherTurn; i < len(w.watched); i += weatherPeriod {
		visited := &w.watched[i]
		fills := wet && w.Rand.IntN(cauldronOdds) == 0
		if visited.mayFreeze || fills {
			batch = append(batch, weatherVisit{visited.chunk, w.Rand.IntN(256), fills})
		}
		if len(batch) == cap(batch) {
			w.visitAll(batch)
			batch = batch[:0]
		}
	}
	w.visitAll(batch)
}

type weatherVisit struct {
	chunk  *loaded
	column int  // z<<4 | x
	fills  bool // a cauldron
}

func (w *World) visitAll(batch []weatherVisit) {
	for _, v := range batch {
		v.chunk.prefetchHead()
		v.chunk.skyline.Prefetch(v.column&15, v.column>>4)
	}
	tops := make([]probe, 0, probeBatch)
	for _, v := range batch {
		x, z := v.column&15, v.column>>4
		tops = append(tops, probe{v.chunk, v.chunk.Pos.Block(x, v.chunk.skyline.At(x, z)-1, z)})
	}
	prefetchProbes(tops)
	for i, top := range tops {
		if top.chunk.active() {
			w.weatherColumn(top.chunk, top.pos, batch[i].fills)
		}
	}
}

func (w *World) weatherColumn(c *loaded, pos geom.BlockPos, fills bool) {
	w.recent = c
	surface := w.rainSurface(pos)
	below := surface.Side(geom.Down)
	w.byNature = c.generated
	if w.freezes(below) {
		w.SetBlock(below, block.Ice.With(0))
	}
	if w.Weather.Wet() && w.gathersSnow(surface) {
		w.SetBlock(surface, block.SnowLayer.With(0))
	}
	w.byNature = false
	if fills && w.BiomeAt(below).Rains && !w.BiomeAt(below).Snows {
		w.fillCauldron(below)
	}
}

func (w *World) randomSurface(c *loaded) geom.BlockPos {
	column := w.Rand.IntN(256)
	return w.rainSurface(c.Pos.Block(column&15, 0, column>>4))
}

func (w *World) frosty(pos geom.BlockPos) bool {
	return w.cold(pos) && w.BlockLight(pos) < thawingLight
}

// freezes is true of a source at a shore, so that ice grows inward.
func (w *World) freezes(pos geom.BlockPos) bool {
	state := w.Block(pos)
	if !state.IsWater() || state.Meta() != 0 || !w.frosty(pos) {
		return false
	}
	for _, side := range geom.Horizontals {
		if !w.Block(pos.Side(side)).IsWater() {
			return true
		}
	}
	return false
}

func (w *World) gathersSnow(pos geom.BlockPos) bool {
	return w.Block(pos) == 0 && w.frosty(pos) && block.SnowLayer.With(0).HeldBy(w.Block(pos.Side(geom.Down)), geom.Down)
}

func (w *World) fillCauldron(pos geom.BlockPos) {
	state := w.Block(pos)
	if state.Is(block.Cauldron) && state.Meta() < fullCauldron {
		w.SetBlockQuietly(pos, state.WithMeta(state.Meta()+1))
		w.NotifyComparators(pos, block.Cauldron)
	}
}

// StormTargets draws the surfaces that lightning aims for in this tick.
func (w *World) StormTargets() iter.Seq[geom.BlockPos] {
	return func(yield func(geom.BlockPos) bool) {
		if !w.Dimension.Sky || !w.Weather.Stormy() {
			return
		}
		for i := w.Rand.IntN(lightningOdds); i < len(w.watched); i += lightningOdds {
			c := w.watched[i].chunk
			if c.active() && !yield(w.randomSurface(c)) {
				return
			}
		}
	}
}
