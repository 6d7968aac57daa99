package world

import (
	"errors"
	"strings"

	"go.uber.org/zap"

	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/blend"
	"mc47/internal/world/gen/end"
	"mc47/internal/world/gen/flat"
	"mc47/internal/world/gen/layout"
	"mc47/internal/world/gen/nether"
	"mc47/internal/world/gen/overworld"
	"mc47/internal/world/gen/structure"
)

// voidPreset makes vanilla continue a void world with air.
const voidPreset = "3;minecraft:air;1;"

// GeneratorOf continues one dimension of a save. With nothing existing, it makes only what the seed says.
func GeneratorOf(level *anvil.Level, dimension Dimension, existing *Existing, log *zap.Logger) gen.Generator {
	var plans structure.Save = structure.NoSave{}
	var foreign blend.Stored
	if existing != nil {
		plans, foreign = existing, existing.madeByOthers
	}
	var structures *structure.Planner
	if level.Structures {
		structures = structure.NewPlanner(layout.All, plans, log)
	}
	switch {
	case dimension == Nether:
		return nether.New(level.Seed, structures)
	case dimension == End:
		return end.New(level.Seed)
	case strings.EqualFold(level.Generator, "debug_all_block_states"):
		return flatGenerator(voidPreset, log)
	case !isFlat(level):
		return overworld.Continue(level.Seed, overworldOptions(level, log), structures, foreign)
	case level.FlatFeatures == anvil.Bare:
		return flatGenerator(level.GeneratorOptions, log)
	}
	return flat.WithFeatures(flatGenerator(level.GeneratorOptions, log), featuresOf(level.GeneratorOptions), level.Seed, structures)
}

func isFlat(level *anvil.Level) bool { return strings.EqualFold(level.Generator, "flat") }

func flatGenerator(preset string, log *zap.Logger) gen.Generator {
	generator, err := gen.Flat(preset)
	if err != nil {
		log.Warn("new chunks get the default flat layers, as on vanilla", zap.Error(err))
		return gen.Superflat()
	}
	return generator
}

// featuresOf a preset that cannot be read are the default one's.
func featuresOf(preset string) string {
	_, err := gen.Flat(preset)
	if err != nil {
		preset = ""
	}
	return gen.PresetFeatures(preset)
}

func overworldOptions(level *anvil.Level, log *zap.Logger) overworld.Options {
	options, err := overworld.ParseOptions(level.Generator, level.GeneratorOptions)
	if err != nil {
		log.Warn("new chunks are made with the default settings", zap.Error(err))
		options, _ = overworld.ParseOptions(level.Generator, "") // the defaults are sound
	}
	return options
}

// decideFlatFeatures keeps a flat save bare if an mc47 that made no features may
// have run it. That stored no untouched chunk, so villages would sprout in
// ground that players know. Vanilla always stores the chunk of the spawn.
func decideFlatFeatures(level *anvil.Level, openedBefore bool, source Source) {
	if !isFlat(level) || level.FlatFeatures != anvil.Undecided || featuresOf(level.GeneratorOptions) == "" {
		return
	}
	level.FlatFeatures = anvil.Bare
	if openedBefore {
		return
	}
	_, err := source.Chunk(level.Spawn.Chunk())
	if !errors.Is(err, anvil.ErrAbsent) {
		level.FlatFeatures = anvil.Featured
	}
}
