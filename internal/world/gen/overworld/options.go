package overworld

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/structure"
	"mc47/internal/world/gen/terrain"
)

// The level types, as level.dat names them, but in lower case. Any other is the default.
const (
	Amplified   = "amplified"
	LargeBiomes = "largebiomes"
	Customized  = "customized"
	Default11   = "default_1_1"
)

// Options are a level type and its settings.
type Options struct {
	settings
	ores      []biome.Ore
	layers    layer.Options
	amplified bool
}

// settings are the keys of generatorOptions, but for the ores'.
type settings struct {
	CoordinateScale, HeightScale                      float32
	MainNoiseScaleX, MainNoiseScaleY, MainNoiseScaleZ float32
	DepthNoiseScaleX, DepthNoiseScaleZ                float32
	LowerLimitScale, UpperLimitScale                  float32
	BaseSize, StretchY                                float32
	BiomeDepthOffset, BiomeDepthWeight                float32
	BiomeScaleOffset, BiomeScaleWeight                float32

	SeaLevel                                       int
	FixedBiome, BiomeSize, RiverSize               int
	DungeonChance, WaterLakeChance, LavaLakeChance int

	UseCaves, UseRavines, UseDungeons, UseWaterLakes, UseLavaLakes, UseLavaOceans bool
	UseMineShafts, UseVillages, UseStrongholds, UseTemples, UseMonuments          bool
}

// ParseOptions takes a level type and generatorOptions, which is empty or a JSON
// object. It refuses numbers that would crash vanilla, or make a chunk cost
// many times its due.
func ParseOptions(levelType, generatorOptions string) (Options, error) {
	levelType = strings.ToLower(levelType)
	o := Options{amplified: levelType == Amplified}
	var keys map[string]json.RawMessage
	for _, text := range []string{string(biome.Defaults.Settings), cmp.Or(strings.TrimSpace(generatorOptions), "{}")} {
		err := cmp.Or(json.Unmarshal([]byte(text), &keys), json.Unmarshal([]byte(text), &o.settings))
		if err != nil {
			return Options{}, fmt.Errorf("generator settings are not a JSON object of vanilla's keys: %w", err)
		}
	}
	ores, oresErr := parseOres(keys)
	err := errors.Join(o.check(), oresErr)
	if err != nil {
		return Options{}, fmt.Errorf("generator settings: %w", err)
	}
	o.ores, o.layers = ores, o.layersOf(levelType)
	return o, nil
}

// inRange is nil for a number from least to most.
func inRange[N int | float32](key string, value, least, most N) error {
	if value < least || value > most {
		return fmt.Errorf("%s is %v, which is not from %v to %v", key, value, least, most)
	}
	return nil
}

// check allows far more than vanilla's sliders do.
func (s *settings) check() error {
	const tiny, huge = 1e-3, 1e6
	return errors.Join(
		inRange("coordinateScale", s.CoordinateScale, -huge, huge),
		inRange("heightScale", s.HeightScale, -huge, huge),
		inRange("depthNoiseScaleX", s.DepthNoiseScaleX, -huge, huge),
		inRange("depthNoiseScaleZ", s.DepthNoiseScaleZ, -huge, huge),
		inRange("mainNoiseScaleX", s.MainNoiseScaleX, tiny, huge),
		inRange("mainNoiseScaleY", s.MainNoiseScaleY, tiny, huge),
		inRange("mainNoiseScaleZ", s.MainNoiseScaleZ, tiny, huge),
		inRange("lowerLimitScale", s.LowerLimitScale, tiny, huge),
		inRange("upperLimitScale", s.UpperLimitScale, tiny, huge),
		inRange("seaLevel", s.SeaLevel, 0, chunk.Height),
		inRange("biomeSize", s.BiomeSize, 0, 16),
		inRange("riverSize", s.RiverSize, 0, 16),
		inRange("dungeonChance", s.DungeonChance, 0, 1000),
		inRange("waterLakeChance", s.WaterLakeChance, 1, huge),
		inRange("lavaLakeChance", s.LavaLakeChance, 10, huge),
	)
}

// parseOres reads keys such as coalSize.
func parseOres(keys map[string]json.RawMessage) ([]biome.Ore, error) {
	var problems []error
	read := func(key string, value *int, most int) {
		text, given := keys[key]
		if given && json.Unmarshal(text, value) != nil {
			problems = append(problems, fmt.Errorf("%s is not a whole number", key))
		}
		problems = append(problems, inRange(key, *value, 0, most))
	}
	ores := slices.Clone(biome.Defaults.Ores)
	for i := range ores {
		ore := &ores[i]
		read(ore.Name+"Size", &ore.Size, feature.MaxVeinSize)
		read(ore.Name+"Count", &ore.Count, 256)
		read(ore.Name+"MinHeight", &ore.Min, chunk.Height)
		read(ore.Name+"MaxHeight", &ore.Max, chunk.Height)
		if ore.Spread > 0 {
			read(ore.Name+"CenterHeight", &ore.Centre, chunk.Height)
			read(ore.Name+"Spread", &ore.Spread, chunk.Height)
			problems = append(problems, inRange(ore.Name+"Spread", ore.Spread, 1, chunk.Height))
		}
	}
	return ores, errors.Join(problems...)
}

func (s *settings) layersOf(levelType string) layer.Options {
	options := layer.Options{BiomeSize: 4, RiverSize: 4, Old: levelType == Default11}
	switch levelType {
	case LargeBiomes:
		options.BiomeSize = 6
	case Customized:
		options = layer.Options{BiomeSize: s.BiomeSize, RiverSize: s.RiverSize, Only: s.onlyBiome()}
	}
	return options
}

// onlyBiome counts as vanilla's slider does, which leaves out the Nether and the End.
func (s *settings) onlyBiome() *biome.ID {
	const skipped = 2
	switch {
	case s.FixedBiome < 0 || s.FixedBiome > int(biome.MesaPlateau)-skipped:
		return nil
	case s.FixedBiome >= int(biome.Hell):
		return new(biome.ID(s.FixedBiome + skipped))
	}
	return new(biome.ID(s.FixedBiome))
}

func (s *settings) mix() terrain.MixOptions {
	across, up := s.CoordinateScale, s.HeightScale
	return terrain.MixOptions{
		Rows:        terrain.MaxRows,
		Scale:       noise.Scale{X: float64(across), Y: float64(up), Z: float64(across)},
		ChoiceScale: noise.Scale{X: float64(across / s.MainNoiseScaleX), Y: float64(up / s.MainNoiseScaleY), Z: float64(across / s.MainNoiseScaleZ)},
		LowDivisor:  float64(s.LowerLimitScale), HighDivisor: float64(s.UpperLimitScale),
	}
}

// placements are in the order in which structures are built.
func (s *settings) placements(land structure.Land) (all []structure.Placement) {
	if s.UseMineShafts {
		all = append(all, land.Mineshafts(structure.MineshaftChance))
	}
	if s.UseVillages {
		all = append(all, land.Villages(structure.RegionSize, 0))
	}
	if s.UseStrongholds {
		all = append(all, land.Strongholds(structure.DefaultRings))
	}
	if s.UseTemples {
		all = append(all, land.Temples(structure.RegionSize))
	}
	if s.UseMonuments {
		all = append(all, land.Monuments(structure.RegionSize, structure.MonumentSeparation))
	}
	return all
}
