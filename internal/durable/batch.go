package durable

import "slices"

// Batch is a Disk that puts off SyncDir, so that a folder is synced once for all its
// new files. Until Finish, a crash may leave any of them wholly old.
type Batch struct {
	Disk
	folders []string
}

// SyncDir notes the folder for Finish.
func (b *Batch) SyncDir(path string) error {
	if !slices.Contains(b.folders, path) {
		b.folders = append(b.folders, path)
	}
	return nil
}

// Finish makes all names durable.
func (b *Batch) Finish() error {
	for _, folder := range b.folders {
		err := b.Disk.SyncDir(folder)
		if err != nil {
			return err
		}
	}
	return nil
}
