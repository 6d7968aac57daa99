package world

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"

	"go.uber.org/zap"

	"mc47/internal/jobs"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/overworld"
)

// Options say how to open a world. They apply only if it is new, or where they override.
type Options struct {
	Generator    string // one of vanilla's level types, or "void"
	Preset       string // a flat world's preset, or another's settings as JSON
	Seed         int64  // 0 picks one at random but for a flat or void world
	NoStructures bool
	GameMode     int
	Difficulty   Difficulty
	Hardcore     bool

	// These last until the world closes, and leave level.dat as it is.
	OverrideGameMode, OverrideDifficulty bool
	BorderLimit                          int // 0 for geom.WorldLimit
}

// Open opens the overworld of a save, or creates it.
func Open(folder *save.Save, o Options, queue *jobs.Queue, log *zap.Logger) (*World, error) {
	level, found := folder.Level()
	if found {
		return reopen(folder, level, folder.OpenedBefore(), o, queue, log), nil
	}
	w, err := create(folder, filepath.Base(folder.Dir()), o, queue, log)
	if err != nil {
		return nil, err
	}
	folder.Commit()
	err = folder.Flush()
	if err != nil {
		return nil, fmt.Errorf("creating the world: %w", err)
	}
	return w, nil
}

// OpenNested opens the overworld of a further save. A new one reaches the disk with the next commit.
func OpenNested(folder *save.Nested, name string, o Options, queue *jobs.Queue, log *zap.Logger) (*World, error) {
	level, found := folder.Level()
	if !found {
		return create(folder, name, o, queue, log)
	}
	return reopen(folder, level, false, o, queue, log), nil
}

func reopen(folder save.Store, level anvil.Level, openedBefore bool, o Options, queue *jobs.Queue, log *zap.Logger) *World {
	source := folder.Dimension(Overworld.Folder)
	decideFlatFeatures(&level, openedBefore, source)
	generator := GeneratorOf(&level, Overworld, existingIn(folder, Overworld, log), log)
	return New(NewShared(level, o), Overworld, source, generator, queue, log)
}

func create(folder save.Store, name string, o Options, queue *jobs.Queue, log *zap.Logger) (*World, error) {
	level, err := newLevel(name, o, log)
	if err != nil {
		return nil, err
	}
	generator := GeneratorOf(&level, Overworld, existingIn(folder, Overworld, log), log)
	if o.Generator == "void" {
		generator = gen.Void()
	}
	level.Spawn = generator.Spawn()
	w := New(NewShared(level, o), Overworld, folder.Dimension(Overworld.Folder), generator, queue, log)
	if o.Generator == "void" {
		w.putPlatform()
	}
	folder.PutLevel(w.LevelDat())
	return w, nil
}

// OpenDimension opens another dimension of the save whose overworld is open.
func OpenDimension(folder save.Store, shared *Shared, dimension Dimension, queue *jobs.Queue, log *zap.Logger) *World {
	level := folder.TerrainOf(dimension.Folder, shared.stored)
	generator := GeneratorOf(&level, dimension, existingIn(folder, dimension, log), log)
	return New(shared, dimension, folder.Dimension(dimension.Folder), generator, queue, log)
}

func newLevel(name string, o Options, log *zap.Logger) (anvil.Level, error) {
	level := anvil.NewLevel(name, o.Seed)
	level.Generator, level.GameType, level.Difficulty = o.Generator, o.GameMode, int(o.Difficulty)
	level.Structures, level.Hardcore = !o.NoStructures, o.Hardcore
	for level.Seed == 0 && o.Generator != "flat" && o.Generator != "void" {
		level.Seed = rand.Int64()
	}
	_, settingsErr := overworld.ParseOptions(o.Generator, o.Preset)
	switch {
	case o.Generator == "flat" && o.Preset == "":
		level.FlatFeatures = anvil.Bare
	case o.Generator == "flat":
		level.GeneratorOptions, level.FlatFeatures = o.Preset, anvil.Featured
	case o.Generator == "void":
		level.Generator, level.GeneratorOptions = "flat", voidPreset
	case settingsErr == nil:
		level.GeneratorOptions = o.Preset
	case o.Generator == overworld.Customized:
		return level, settingsErr
	}
	if o.Preset != "" && o.Preset != level.GeneratorOptions {
		log.Warn("generator-settings has no effect, since the generator is not flat", zap.NamedError("as JSON", settingsErr))
	}
	return level, nil
}

// putPlatform stores a new void's platform, which its preset does not describe.
func (w *World) putPlatform() {
	w.Load(w.Spawn.Chunk())
	for _, c := range w.chunks {
		c.dirty = true
	}
	w.PutChunks()
}
