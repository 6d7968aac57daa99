package world

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/light"
)

// voidPreset makes vanilla continue a void world with air.
const voidPreset = "3;minecraft:air;1;"

// Options say how to open a world. They apply only if it is new, or where they override.
type Options struct {
	Generator  string // "default", "flat" or "void"
	Preset     string // of a flat world
	Seed       int64  // 0 picks one at random for default terrain
	GameMode   int
	Difficulty Difficulty

	// These last until the world closes, and leave level.dat as it is.
	OverrideGameMode, OverrideDifficulty bool
}

// ownOr picks a save's own game mode or difficulty, unless it has none of the four.
func ownOr(own, option int, override bool) int {
	if override || own < 0 || own > 3 {
		return option
	}
	return own
}

// Open opens the overworld of a save, or creates it.
func Open(folder *save.Save, o Options, log *zap.Logger) (*World, error) {
	level, found := folder.Level()
	if !found {
		level = newLevel(filepath.Base(folder.Dir()), o)
	}
	if !found && o.Preset != "" && o.Generator != "flat" {
		log.Warn("generator-settings has no effect, since the generator is not flat")
	}
	generator := generatorOf(&level, log)
	if !found {
		if o.Generator == "void" {
			generator = gen.Void()
		}
		level.Spawn = generator.Spawn()
	}

	w := &World{
		Created:    !found,
		GameMode:   ownOr(level.GameType, o.GameMode, o.OverrideGameMode),
		Difficulty: Difficulty(ownOr(level.Difficulty, int(o.Difficulty), o.OverrideDifficulty)),
		Rand:       rand.New(rand.NewPCG(uint64(level.Time), uint64(level.Seed))),
		Jobs:       startJobs(),
		log:        log,
		source:     folder.Dimension(save.Overworld),
		generator:  generator,
		chunks:     map[geom.ChunkPos]*loaded{},
	}
	w.lighting = light.NewUpdater(w.Column)
	w.adoptLevel(level)
	if found {
		return w, nil
	}
	if o.Generator == "void" {
		w.putPlatform()
	}
	folder.PutLevel(w.Level())
	folder.Commit()
	err := folder.Flush()
	if err != nil {
		w.Close()
		return nil, fmt.Errorf("creating the world: %w", err)
	}
	return w, nil
}

func newLevel(name string, o Options) anvil.Level {
	for o.Seed == 0 && o.Generator == "default" {
		o.Seed = rand.Int64()
	}
	level := anvil.NewLevel(name, o.Seed)
	level.Generator, level.GameType, level.Difficulty = o.Generator, o.GameMode, int(o.Difficulty)
	switch o.Generator {
	case "void":
		level.Generator, level.GeneratorOptions = "flat", voidPreset
	case "flat":
		level.GeneratorOptions = o.Preset
	}
	return level
}

func generatorOf(level *anvil.Level, log *zap.Logger) gen.Generator {
	preset := level.GeneratorOptions
	switch name := strings.ToLower(level.Generator); {
	case name == "debug_all_block_states":
		preset = voidPreset
	case name != "flat":
		return gen.Default(level.Seed)
	}
	generator, err := gen.Flat(preset)
	if err != nil {
		log.Warn("new chunks get the default flat layers, as on vanilla", zap.Error(err))
		return gen.Superflat()
	}
	return generator
}

// putPlatform stores a new void's platform, which its preset does not describe.
func (w *World) putPlatform() {
	w.Load(w.Spawn.Chunk())
	for _, c := range w.chunks {
		c.dirty = true
	}
	w.PutChunks()
}

func (w *World) adoptLevel(level anvil.Level) {
	w.level = level
	w.Seed, w.Flat = level.Seed, strings.EqualFold(level.Generator, "flat")
	w.Age, w.TimeOfDay, w.Spawn = level.Time, level.DayTime, level.Spawn
	w.Border = geom.Border{X: level.Border.CentreX, Z: level.Border.CentreZ, Size: level.Border.Size}
	w.Weather = newWeather(level.Weather, rand.New(rand.NewPCG(uint64(level.Seed), ^uint64(level.Time))))
	w.Rules = DefaultRules()
	for _, rule := range level.Rules {
		w.Rules[Rule(rule.Name)] = rule.Value
	}
	w.dimming = w.skyDimming()
}

// SavedBorder has the border's damage and warning settings.
func (w *World) SavedBorder() *anvil.Border { return &w.level.Border }

// SetDifficulty changes the difficulty, in the save too.
func (w *World) SetDifficulty(difficulty Difficulty) {
	w.Difficulty, w.level.Difficulty = difficulty, int(difficulty)
}

// Level returns level.dat as it should be now.
func (w *World) Level() anvil.Level {
	level := w.level.Clone()
	level.Time, level.DayTime, level.Spawn, level.Weather = w.Age, w.TimeOfDay, w.Spawn, w.Weather.Weather
	for _, name := range w.Rules.Names() {
		level.Rules.Set(string(name), w.Rules[name])
	}
	return level
}

// Close ends the world's background work.
func (w *World) Close() { w.Jobs.close() }
