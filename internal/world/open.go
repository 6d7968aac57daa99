package world

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"go.uber.org/zap"

	"mc47/internal/jobs"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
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

// Open opens the overworld of a save, or creates it.
func Open(folder *save.Save, o Options, queue *jobs.Queue, log *zap.Logger) (*World, error) {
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

	w := New(NewShared(level, o), Overworld, folder.Dimension(Overworld.Folder), generator, queue, log)
	if found {
		return w, nil
	}
	if o.Generator == "void" {
		w.putPlatform()
	}
	folder.PutLevel(w.LevelDat())
	folder.Commit()
	err := folder.Flush()
	if err != nil {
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
