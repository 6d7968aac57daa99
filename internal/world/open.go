package world

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/light"
)

// voidPreset makes vanilla continue a void world with air.
const voidPreset = "3;minecraft:air;1;"

// Options say where a world is. Generator, Seed and GameMode apply only if it is new.
type Options struct {
	Dir        string
	Disk       durable.Disk
	Generator  string // "default", "flat" or "void"
	Seed       int64  // 0 picks one at random for default terrain
	GameMode   int
	Difficulty Difficulty
}

// Open opens a world or creates it. It stays locked until Close.
func Open(o Options, log *zap.Logger) (*World, error) {
	save, err := anvil.OpenOn(o.Disk, o.Dir)
	if err != nil {
		return nil, err
	}
	if cause := save.Fallback(); cause != nil {
		log.Warn("using level.dat_old", zap.Error(cause))
	}
	level, found := save.Level()
	if !found {
		level = newLevel(o)
	}
	generator := generatorOf(&level, log)
	if !found {
		if o.Generator == "void" {
			generator = gen.Void()
		}
		level.Spawn = generator.Spawn()
		if err := save.WriteLevel(level); err != nil {
			_ = save.Close()
			return nil, fmt.Errorf("creating the world: %w", err)
		}
	}

	w := &World{
		Created:    !found,
		Difficulty: o.Difficulty,
		Rand:       rand.New(rand.NewPCG(uint64(level.Time), uint64(level.Seed))),
		Jobs:       startJobs(),
		Store:      startStore(save, log),
		log:        log,
		generator:  generator,
		chunks:     map[geom.ChunkPos]*loaded{},
	}
	w.lighting = light.NewUpdater(w.Column)
	w.adoptLevel(level)
	if !found && o.Generator == "void" {
		if err := w.savePlatform(); err != nil {
			return nil, fmt.Errorf("creating the world: %w", errors.Join(err, w.Close()))
		}
	}
	return w, nil
}

func newLevel(o Options) anvil.Level {
	for o.Seed == 0 && o.Generator == "default" {
		o.Seed = rand.Int64()
	}
	level := anvil.NewLevel(filepath.Base(o.Dir), o.Seed)
	level.Generator, level.GameType, level.Difficulty = o.Generator, o.GameMode, int(o.Difficulty)
	if o.Generator == "void" {
		level.Generator, level.GeneratorOptions = "flat", voidPreset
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

// savePlatform writes a new void's platform, which its preset does not describe.
func (w *World) savePlatform() error {
	w.Load(w.Spawn.Chunk())
	for _, c := range w.chunks {
		c.dirty = true
	}
	w.Save()
	return w.Store.Flush()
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

// HasOwner reports whether level.dat holds a single-player save's player.
func (w *World) HasOwner() bool { return w.level.Player != nil }

// Save puts level.dat and every changed chunk in the Store.
func (w *World) Save() {
	level := w.level.Clone()
	level.Time, level.DayTime, level.Spawn, level.Weather = w.Age, w.TimeOfDay, w.Spawn, w.Weather.Weather
	for _, name := range w.Rules.Names() {
		level.Rules.Set(string(name), w.Rules[name])
	}
	w.Store.level.put(struct{}{}, &level)
	for _, c := range w.chunks {
		w.saveChunk(c)
	}
}

// Close saves the world and releases it.
func (w *World) Close() error {
	w.Jobs.close()
	w.Save()
	if err := w.Store.close(); err != nil {
		return fmt.Errorf("the world is not fully saved: %w", err)
	}
	return nil
}
