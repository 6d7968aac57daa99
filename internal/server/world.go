package server

import (
	"fmt"
	"os"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/jobs"
	"mc47/internal/save"
	"mc47/internal/world"
)

// accountVersion is that of the UUIDs that Mojang gives out. Offline ones have 3.
const accountVersion uuid.Version = 4

// OpenWorld opens the save that the settings name and its overworld, or creates
// them. The caller closes the save, after the pool.
func OpenWorld(disk durable.Disk, cfg config.Config, pool *jobs.Pool, log *zap.Logger) (*save.Save, *world.World, error) {
	err := os.MkdirAll(cfg.Dir, durable.DirMode)
	if err != nil {
		return nil, nil, fmt.Errorf("making the server's folder: %w", err)
	}
	err = save.CheckFolder(cfg.WorldDir())
	if err != nil {
		return nil, nil, err
	}
	folder, err := save.Open(disk, cfg.WorldDir(), log)
	if err != nil {
		return nil, nil, err
	}
	w, err := world.Open(folder, world.Options{
		Generator: cfg.Generator, Preset: cfg.GeneratorSettings, Seed: cfg.Seed, NoStructures: !cfg.GenerateStructures,
		GameMode: int(cfg.Gamemode), OverrideGameMode: cfg.Named["gamemode"],
		Difficulty: world.Difficulty(cfg.Difficulty), OverrideDifficulty: cfg.Named["difficulty"],
		Hardcore: cfg.Hardcore, BorderLimit: cfg.MaxWorldSize,
	}, jobs.NewQueue(pool), log)
	if err != nil {
		_ = folder.Close() // it fails for the same cause
		return nil, nil, err
	}
	return folder, w, nil
}

func describeWorld(cfg config.Config, folder *save.Save, w *world.World, log *zap.Logger) {
	message := "opened the world"
	_, found := folder.Level()
	if !found {
		message = "created a new world"
	}
	log.Info(message, zap.String("folder", cfg.WorldDir()), zap.Int64("seed", w.Seed))
	if w.Hardcore() {
		log.Info("this world is hardcore: a player who dies is banned")
	} else if cfg.Hardcore {
		log.Warn("hardcore applies only to a new world, and this one was made without it")
	}
	if folder.Unclaimed() {
		log.Info("this is a single-player save; its owner's place and items go to that player, " +
			"or to the first who joins from this machine, or to whom `mc47 world claim NAME` names")
	}
	if !cfg.OnlineMode && cfg.Forwarding == config.NoForwarding {
		reportAccountFiles(folder, log)
	}
}

// reportAccountFiles covers the accounts whose names no usercache.json tells.
func reportAccountFiles(folder *save.Save, log *zap.Logger) {
	const maxNamed = 10
	players, _ := folder.Players() // a join reports what cannot be read
	var files []string
	for _, id := range players {
		if id.Version() == accountVersion {
			files = append(files, save.PlayerFile(id))
		}
	}
	if len(files) > 0 {
		log.Info("some players' files are from online mode, which is off; `mc47 world claim NAME --from UUID` gives one to a name",
			zap.Int("count", len(files)), zap.Strings("first", files[:min(len(files), maxNamed)]))
	}
}
