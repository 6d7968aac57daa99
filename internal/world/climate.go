package world

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

const plains = 1

// Climate is what the weather and the plants of a biome depend on.
type Climate struct {
	ID                    uint8
	Rains                 bool
	Temperature, Rainfall float64
}

//go:embed data/biomes.json
var biomesJSON []byte

var climates = func() (byID [256]Climate) {
	var all []Climate
	if err := json.Unmarshal(biomesJSON, &all); err != nil {
		panic(fmt.Sprintf("world: the built-in table of biomes is broken: %v", err))
	}
	for _, c := range all {
		byID[c.ID] = c
	}
	byID[anvil.UnknownBiome] = byID[plains]
	return byID
}()

// ClimateOf describes a biome.
func ClimateOf(biome uint8) Climate { return climates[biome] }

// ShownBiomes has plains where a column's biome is unknown. The column keeps the
// mark, so that vanilla can still fill in the right one.
func ShownBiomes(column *chunk.Column) chunk.Biomes {
	biomes := column.Biomes()
	for i, id := range biomes {
		if id == anvil.UnknownBiome {
			biomes[i] = plains
		}
	}
	return biomes
}

// climateAt is dry where nothing is loaded.
func (w *World) climateAt(pos geom.BlockPos) Climate {
	if column := w.Column(pos.Chunk()); column != nil {
		return climates[column.Biomes()[pos.Z&15<<4|pos.X&15]]
	}
	return Climate{}
}

// Humid reports whether a cell's biome is damp enough to slow fire.
func (w *World) Humid(pos geom.BlockPos) bool { return float32(w.climateAt(pos).Rainfall) > 0.85 }

// RainsOn reports whether rain, and not snow, falls on a cell.
func (w *World) RainsOn(pos geom.BlockPos) bool {
	const snowLine, coolingFrom, coolingPerBlock = 0.15, 64, 0.05 / 30
	if !w.Dimension.Sky || !w.Weather.Wet() {
		return false
	}
	stopsRain := func(s block.State) bool { return s.Kind().BlocksMovement || s.Kind().Liquid }
	c := w.climateAt(pos)
	return c.Rains && c.Temperature-float64(float64(max(pos.Y-coolingFrom, 0))*coolingPerBlock) > snowLine &&
		pos.Y >= w.Column(pos.Chunk()).Top(pos.X, pos.Z, stopsRain)
}
