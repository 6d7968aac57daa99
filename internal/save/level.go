package save

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"mc47/internal/world/anvil"
)

const (
	levelFile    = "level.dat"
	oldLevelFile = "level.dat_old"
)

// storedLevel is what opening found.
type storedLevel struct {
	level    anvil.Level
	found    bool
	fallback error
}

// Level returns level.dat as it was on opening. A new save has none, and needs a
// PutLevel in its first commit.
func (f *Folder) Level() (level anvil.Level, found bool) {
	return f.opened.level.Clone(), f.opened.found
}

// Fallback is nil unless Level came from level.dat_old. It then tells what is
// wrong with level.dat.
func (f *Folder) Fallback() error { return f.opened.fallback }

// PutLevel has the next commit replace level.dat, whose last contents become level.dat_old.
// Its player is the owner, once somebody has claimed the save.
func (s *Save) PutLevel(level anvil.Level) {
	if s.owner.claimed {
		level.Player = s.owner.player
	}
	s.level = level
	level.LastPlayed = time.Now().UnixMilli()
	s.PutDat(levelFile, level.Encode())
}

func (f *Folder) loadLevel() error {
	level, err := anvil.ReadLevel(f.disk, f.path(levelFile))
	var fallback error
	if errors.Is(err, anvil.ErrAbsent) || errors.Is(err, anvil.ErrDamaged) {
		fallback = err
		level, err = anvil.ReadLevel(f.disk, f.path(oldLevelFile))
	}
	if errors.Is(fallback, anvil.ErrAbsent) && errors.Is(err, anvil.ErrAbsent) {
		return f.checkNew()
	}
	if err != nil && fallback != nil {
		return fmt.Errorf("%w; %w", fallback, err)
	}
	if err != nil {
		return err
	}
	f.opened = storedLevel{level: level, found: true, fallback: fallback}
	return nil
}

// checkNew refuses to start a world among the chunks of another.
func (f *Folder) checkNew() error {
	names, err := f.list(anvil.RegionDir)
	for _, name := range names {
		switch filepath.Ext(name) {
		case ".mca":
			return fmt.Errorf("%w: it has regions, but neither %s nor %s; restore one from a backup",
				anvil.ErrDamaged, levelFile, oldLevelFile)
		case ".mcr":
			err = anvil.ErrMcRegion // unless converted, which leaves both kinds
		}
	}
	return err
}
