// Package anvil reads and writes a world's folder as Minecraft 1.8 does:
// level.dat, player files and the overworld's regions.
//
// Tags that it does not know are saved again unchanged, and neither a failed
// write nor a crash harms what was saved before. Calls block, and are safe for
// concurrent use. They neither change nor keep their arguments.
package anvil

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"mc47/internal/durable"
)

const (
	regionDir       = "region"
	playerDir       = "playerdata"
	legacyPlayerDir = "players"
)

// Save is an open world folder.
type Save struct {
	dir     string
	disk    durable.Disk
	lock    *lock // nil if read-only
	opened  storedLevel
	regions *regionCache

	hasLevel   atomic.Bool
	unreadable sync.Map // the error of each geom.ChunkPos whose last read failed
	overflow   sync.Map // the []nbt.Long that name the overflow files of a geom.ChunkPos

	// files guards level.dat and player files. Windows cannot replace a file
	// that is being read.
	files sync.RWMutex

	life   sync.RWMutex // each call holds it for reading, so Close waits for them
	closed bool
}

// Open opens a world for writing, and creates its folder if there is none.
// A world that it refuses is left untouched.
func Open(dir string) (*Save, error) { return OpenOn(durable.OS{}, dir) }

// OpenOn is Open with another Disk.
func OpenOn(disk durable.Disk, dir string) (*Save, error) {
	s := &Save{dir: dir, disk: disk, regions: newRegionCache(disk, dir, os.O_RDWR)}
	if err := s.claim(); err != nil {
		return nil, fmt.Errorf("opening the world %s: %w", dir, errors.Join(err, s.Close()))
	}
	return s, nil
}

// OpenReadOnly opens an existing world without changing or creating anything.
// It takes no lock, so chunks that a running server moves may read as damaged.
func OpenReadOnly(dir string) (*Save, error) {
	s := &Save{dir: dir, disk: durable.OS{}, regions: newRegionCache(durable.OS{}, dir, os.O_RDONLY)}
	err := s.loadLevel()
	if err == nil && !s.opened.found {
		err = fmt.Errorf("%s: %w", s.path(levelFile), fs.ErrNotExist)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the world %s: %w", dir, err)
	}
	return s, nil
}

func (s *Save) claim() (err error) {
	// A refusal must come before the lock file is made.
	if err = s.loadLevel(); err != nil {
		return err
	}
	if err = os.MkdirAll(s.dir, durable.DirMode); err != nil {
		return err
	}
	if s.lock, err = takeLock(s.dir); err != nil {
		return err
	}
	// The last holder may have saved since the first look.
	if err = s.loadLevel(); err != nil {
		return err
	}
	for _, name := range []string{regionDir, playerDir} {
		if err = os.MkdirAll(s.path(name), durable.DirMode); err != nil {
			return err
		}
	}
	if !s.opened.found {
		// The folder above is not ours, and need not be readable.
		_ = s.disk.SyncDir(s.path(".."))
	}
	return s.disk.SyncDir(s.dir)
}

// Close waits for calls in progress, closes the files and frees the lock.
func (s *Save) Close() error {
	s.life.Lock()
	defer s.life.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	err := s.regions.close()
	if s.lock != nil {
		err = errors.Join(err, s.lock.release())
	}
	return err
}

func (s *Save) path(names ...string) string {
	return filepath.Join(s.dir, filepath.Join(names...))
}

// reading runs a call unless the save is closed.
func (s *Save) reading(call func() error) error {
	s.life.RLock()
	defer s.life.RUnlock()
	if s.closed {
		return fmt.Errorf("the world %s: %w", s.dir, fs.ErrClosed)
	}
	return call()
}

// writing runs a call if the world is ours to change.
func (s *Save) writing(call func() error) error {
	return s.reading(func() error {
		if s.lock == nil {
			return ErrReadOnly
		}
		if err := s.lock.check(); err != nil {
			return err
		}
		return call()
	})
}

// list returns the sorted names in a subfolder, which need not exist.
func (s *Save) list(subfolder string) (names []string, err error) {
	entries, err := os.ReadDir(s.path(subfolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}
