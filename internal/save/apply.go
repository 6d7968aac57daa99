package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"mc47/internal/durable"
	"mc47/internal/world/anvil"
)

// apply carries out a journal that is on the disk, and then removes it.
//
// Files come first: regions without a level.dat would be refused as a damaged world.
func (f *Folder) apply(j *journal) error {
	err := f.applyFiles(j.files)
	if err != nil {
		return err
	}
	for dimension, batch := range j.chunks {
		failed := f.Regions(dimension).Write(batch)
		if len(failed) > 0 {
			return failed[0]
		}
	}
	return f.remove(JournalFile)
}

func (f *Folder) applyFiles(files []journalFile) error {
	batch := durable.NewBatch(f.disk, &f.files)
	defer batch.Discard()
	for _, file := range files {
		err := batch.Try(func() error { return f.makeWayFor(file) })
		if err == nil && !file.removed {
			err = batch.Add(f.path(file.name), file.data)
		}
		if err != nil {
			return err
		}
	}
	return batch.Finish()
}

// makeWayFor does all for a file but write it.
func (f *Folder) makeWayFor(file journalFile) error {
	f.files.Lock()
	defer f.files.Unlock()
	if file.removed {
		return f.remove(file.name)
	}
	err := os.MkdirAll(filepath.Dir(f.path(file.name)), durable.DirMode)
	if err != nil {
		return err
	}
	return f.keepPrevious(file.name)
}

// keepPrevious sets a damaged tree aside, and copies a sound level.dat to
// level.dat_old. Vanilla renames it, which leaves a moment without one.
func (f *Folder) keepPrevious(name string) (err error) {
	path := f.path(name)
	switch {
	case name == levelFile:
		_, err = anvil.ReadLevel(f.disk, path)
	case strings.HasSuffix(name, datSuffix) && name != countsFile:
		_, err = anvil.ReadDat(f.disk, path)
	}
	switch {
	case absent(err):
		return nil
	case errors.Is(err, anvil.ErrDamaged):
		_, err = durable.SetAside(f.disk, path, "damaged")
		return err
	case err != nil || name != levelFile:
		return err
	}
	previous, err := durable.ReadFile(f.disk, path, anvil.MaxDatSize)
	if err != nil {
		return err
	}
	return durable.Replace(f.disk, f.path(oldLevelFile), previous)
}

func (f *Folder) remove(name string) error {
	path := f.path(name)
	err := f.disk.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return f.disk.SyncDir(filepath.Dir(path))
}

func absent(err error) bool { return errors.Is(err, anvil.ErrAbsent) }
