package world

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
)

// ShownBiomes has plains where a column's biome is unknown. The column keeps the
// mark, so that vanilla can still fill in the right one.
func ShownBiomes(column *chunk.Column) chunk.Biomes {
	biomes := column.Biomes()
	for i, id := range biomes {
		if id == anvil.UnknownBiome {
			biomes[i] = byte(biome.Plains)
		}
	}
	return biomes
}

// BiomeAt is plains where nothing is loaded.
func (w *World) BiomeAt(pos geom.BlockPos) *biome.Biome {
	column := w.Column(pos.Chunk())
	if column == nil {
		return biome.Plains.Biome()
	}
	return biome.ID(column.Biomes()[pos.Z&15<<4|pos.X&15]).Biome()
}

// Humid reports whether a cell's biome is damp enough to slow fire.
func (w *World) Humid(pos geom.BlockPos) bool { return w.BiomeAt(pos).Rainfall > 0.85 }

// SeesSky reports whether nothing above a cell dims the sky's light.
func (w *World) SeesSky(pos geom.BlockPos) bool { return w.SkyLight(pos) == chunk.MaxLight }

func (w *World) cold(pos geom.BlockPos) bool {
	return w.BiomeAt(pos).TemperatureAt(pos) <= biome.Freezing
}

// rainSurface is the cell where rain ends, above or below one in a loaded chunk.
func (w *World) rainSurface(pos geom.BlockPos) geom.BlockPos {
	stopsRain := func(s block.State) bool { return s.Kind().BlocksMovement || s.Kind().Liquid }
	c := w.find(pos.Chunk())
	pos.Y = c.Column.TopBelow(pos.X, c.skyline.At(pos.X, pos.Z), pos.Z, stopsRain)
	return pos
}

// RainsOn reports whether rain, and not snow, falls on a cell.
func (w *World) RainsOn(pos geom.BlockPos) bool {
	if !w.Weather.Wet() || w.Column(pos.Chunk()) == nil || !w.SeesSky(pos) {
		return false
	}
	here := w.BiomeAt(pos)
	return here.Rains && !here.Snows && !w.cold(pos) && pos.Y >= w.rainSurface(pos).Y
}
