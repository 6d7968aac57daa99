// Package biome holds what vanilla 1.8.9 knows about each biome, read from the
// measured tables in data/.
package biome

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/noise"
)

// Biome is a row of the tables.
type Biome struct {
	ID     ID
	Name   string
	Family string

	Temperature, Rainfall       float32
	Rains, Snows                bool
	BaseHeight, HeightVariation float32
	Top, Filler                 Block
	Surface                     string

	// How many of each an area tries.
	Sand, Clay, Gravel, Trees, HugeMushrooms, Flowers, Grass int
	DeadBushes, Lilies, Mushrooms, Reeds, Cacti              int
	TreeMix, FlowerMix, GrassMix                             string
	Before, After                                            []string // the biome's own features

	SpawnChance float32 // of each further herd in a new area
	Spawns      struct {
		Monster, Creature, Ambient []Herd
		Water                      []Herd `json:"water_creature"`
	}
}

// Block is a state that a table gives as id and metadata.
type Block [2]int

// State is the block as chunks hold it.
func (b Block) State() block.State { return block.ID(b[0]).With(b[1]) }

// Herd is a species that lives in a biome.
type Herd struct {
	Species          string // its saved id
	Weight, Min, Max int
}

// UnmarshalJSON reads the fields from a list.
func (h *Herd) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&h.Species, &h.Weight, &h.Min, &h.Max})
}

var (
	//go:embed data/biomes.json
	biomesJSON []byte
	//go:embed data/generation.json
	generationJSON []byte
)

var byID = load()

// Ore is a kind of vein, of which an area tries some between two heights, or
// else around one.
type Ore struct {
	Name           string
	Block          Block
	Size, Count    int
	Min, Max       int
	Centre, Spread int
}

// Defaults is what holds in every biome, unless a world is customized.
var Defaults = loadDefaults()

type defaults struct {
	Settings json.RawMessage // as generatorOptions
	Ores     []Ore
}

func loadDefaults() (d defaults) {
	mustParse(generationJSON, &d)
	return d
}

// load reads both tables into the same rows.
func load() (table [256]*Biome) {
	var rows []*Biome
	var generation struct{ Biomes []json.RawMessage }
	mustParse(biomesJSON, &rows)
	mustParse(generationJSON, &generation)
	for _, b := range rows {
		table[b.ID] = b
	}
	for _, row := range generation.Biomes {
		var key struct{ ID ID }
		mustParse(row, &key)
		mustParse(row, table[key.ID])
	}
	return table
}

func mustParse[T any](table []byte, into *T) {
	err := json.Unmarshal(table, into)
	if err != nil {
		panic(fmt.Sprintf("biome: a built-in table is broken: %v", err))
	}
}

// Known reports whether 1.8 has the biome.
func (id ID) Known() bool { return byID[id] != nil }

// Biome describes the biome. One that 1.8 lacks reads as plains.
func (id ID) Biome() *Biome {
	if !id.Known() {
		return byID[Plains]
	}
	return byID[id]
}

// Freezing is the temperature up to which snow falls and water freezes.
const Freezing float32 = 0.15

// TemperatureAt falls with height.
func (b *Biome) TemperatureAt(pos geom.BlockPos) float32 {
	const coolingFrom = 64
	if pos.Y <= coolingFrom {
		return b.Temperature
	}
	chill := float32(noise.Chill.At(float64(pos.X)/8, float64(pos.Z)/8) * 4)
	return b.Temperature - (chill+float32(pos.Y)-coolingFrom)*0.05/30
}

// LowestTemperature is a bound below TemperatureAt, for every cell of a world.
func (b *Biome) LowestTemperature() float32 {
	const mostCooling = (256 - 64 + 5) * 0.05 / 30
	return b.Temperature - mostCooling
}
