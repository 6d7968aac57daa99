package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/world/anvil"
)

// probeFile is made and removed to learn whether a folder takes new files.
const probeFile = "mc47.probe.tmp"

// Open opens a save for writing, creates its folder if there is none, and
// completes a commit that a crash cut short. It stays locked until Close.
func Open(disk durable.Disk, dir string, log *zap.Logger) (*Save, error) {
	folder := newFolder(disk, dir, anvil.ReadWrite, log)
	lock, err := folder.claim(log)
	if err != nil {
		return nil, fmt.Errorf("opening the world %s: %w", dir, errors.Join(err, folder.Close()))
	}
	if folder.Fallback() != nil {
		log.Warn("using level.dat_old", zap.Error(folder.Fallback()))
	}
	folder.reportLayout()
	owner, err := folder.readOwner()
	if err != nil {
		return nil, fmt.Errorf("opening the world %s: %w", dir, errors.Join(err, folder.Close(), lock.release()))
	}
	return start(folder, lock, owner, log), nil
}

func (f *Folder) reportLayout() {
	for _, dimension := range [...]string{Nether, End} {
		if f.layout.World(dimension) != f.dir {
			f.log.Info("a dimension is used where Bukkit keeps it", zap.String("folder", f.path(dimension)))
		}
	}
	for _, world := range f.layout.Unused {
		f.log.Warn("Bukkit's folder is not used, since the save has that dimension itself", zap.String("folder", world))
	}
}

func (f *Folder) claim(log *zap.Logger) (*lock, error) {
	// A world that is refused stays untouched, so look before the lock file is made.
	err := errors.Join(f.loadLevel(), f.loadOwnLevels())
	if err != nil {
		return nil, err
	}
	err = os.MkdirAll(f.dir, durable.DirMode)
	if err != nil {
		return nil, err
	}
	_, err = os.Lstat(f.path(LockFile))
	f.openedBefore = err == nil
	lock, err := takeLock(f.dir)
	if err != nil {
		return nil, err
	}
	err = f.prepare(lock, log)
	if err != nil {
		return nil, errors.Join(err, lock.release())
	}
	return lock, nil
}

func (f *Folder) prepare(lock *lock, log *zap.Logger) error {
	err := f.checkWritable()
	if err != nil {
		return fmt.Errorf("it could not be saved: %w", err)
	}
	// The journal counts only under the old stamp, so the new one comes after it.
	err = f.completeJournal(lock, log)
	if err != nil {
		return err
	}
	err = lock.stampSession(f.disk)
	if err != nil {
		return err
	}
	if !f.opened.found {
		// The folder above is not ours, and need not be readable.
		_ = f.disk.SyncDir(f.path(".."))
	}
	// The journal, or the lock's last holder, may have saved since the first look.
	return f.loadLevel()
}

// checkWritable finds at the start what would otherwise fail after hours of play.
// Regions are written in place, and the other files are replaced.
func (f *Folder) checkWritable() error {
	for _, subfolder := range []string{".", anvil.RegionDir, playerDir} {
		err := f.checkTakesFiles(subfolder)
		if err != nil {
			return err
		}
	}
	return errors.Join(f.checkRegions(Overworld), f.checkRegions(Nether), f.checkRegions(End))
}

// checkRegions makes no folder for a dimension that nobody has entered.
func (f *Folder) checkRegions(dimension string) error {
	regions := path.Join(dimension, anvil.RegionDir)
	names, err := f.list(regions)
	if err == nil && len(names) > 0 && dimension != Overworld {
		err = f.checkTakesFiles(regions)
	}
	if err != nil {
		return err
	}
	for _, name := range names {
		if filepath.Ext(name) != ".mca" {
			continue
		}
		err = f.touch(path.Join(regions, name), os.O_RDWR)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (f *Folder) checkTakesFiles(subfolder string) error {
	err := os.MkdirAll(f.path(subfolder), durable.DirMode)
	if err != nil {
		return err
	}
	probe := path.Join(subfolder, probeFile)
	err = f.touch(probe, os.O_WRONLY|os.O_CREATE)
	if err != nil {
		return err
	}
	return f.disk.Remove(f.path(probe))
}

func (f *Folder) touch(name string, flag int) error {
	file, err := f.disk.OpenFile(f.path(name), flag)
	if err != nil {
		return err
	}
	return file.Close()
}

// OpenedBefore reports whether any mc47 had opened the save for writing until now.
func (s *Save) OpenedBefore() bool { return s.openedBefore }
