package durable

import (
	"path/filepath"
	"slices"
	"sync"
)

const (
	// maxOpen is how many files of a batch are synced together.
	maxOpen = 128
	// manyFiles is from how many it pays to write out the whole file system before they are synced.
	manyFiles = 16
)

// Batch is Replace for many files. It takes each step for all of them before the next, which needs
// a fraction of the disk's writes. Until Finish has returned, a crash may leave any of them wholly old.
type Batch struct {
	disk  Disk
	guard sync.Locker

	waiting []*replacement
	synced  int // of those
}

// NewBatch returns one that holds the guard while a file takes the place of another.
func NewBatch(disk Disk, guard sync.Locker) *Batch {
	return &Batch{disk: disk, guard: guard}
}

// Add has a file replaced, by Finish at the latest.
func (b *Batch) Add(path string, data []byte) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	if exists(path + temporarySuffix) { // a file that waits may be this one, by a link or in another case
		err = b.Finish()
		if err != nil {
			return err
		}
	}
	var r *replacement
	err = b.Try(func() (err error) {
		r, err = prepare(b.disk, path, path, writing(data))
		return err
	})
	if err != nil {
		return err
	}
	b.waiting = append(b.waiting, r)
	if len(b.waiting)-b.synced < maxOpen {
		return nil
	}
	return b.sync()
}

// Try runs a step, and again after a failure, since the files that wait may hold the space or the descriptors that it lacks.
func (b *Batch) Try(step func() error) error {
	err := step()
	if err == nil || len(b.waiting) == 0 {
		return err
	}
	err = b.Finish()
	if err != nil {
		return err
	}
	return step()
}

func (b *Batch) sync() error {
	open := b.waiting[b.synced:]
	if len(open) >= manyFiles {
		writeOut(open[0].file)
	}
	for _, r := range open {
		err := r.sync()
		if err != nil {
			return err
		}
		b.synced++
	}
	return nil
}

// Finish replaces the files that wait, and makes their names durable.
func (b *Batch) Finish() error {
	defer b.Discard()
	err := b.sync()
	if err != nil {
		return err
	}
	var folders []string
	for _, r := range b.waiting {
		renamed, err := b.install(r)
		if err != nil {
			return err
		}
		if renamed {
			folders = append(folders, filepath.Dir(r.path))
		}
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		err = b.disk.SyncDir(folder)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *Batch) install(r *replacement) (renamed bool, err error) {
	b.guard.Lock()
	defer b.guard.Unlock()
	return r.install()
}

// Discard leaves the files that wait as they were. It must follow an error from Add or Try.
func (b *Batch) Discard() {
	for _, r := range b.waiting {
		r.discard()
	}
	b.waiting, b.synced = nil, 0
}
