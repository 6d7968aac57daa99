package access

import (
	"errors"
	"os"
	"path/filepath"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
)

const maxFile = 64 << 20

// Saving waits until a change is on the disk. Call it off the game's goroutine, or not at all.
type Saving func() error

// writer does the work on files in the order of asking, and never makes the asker wait.
type writer struct {
	log  *zap.Logger
	idle chan struct{} // closed when all the work so far is done
}

func newWriter(log *zap.Logger) *writer {
	w := &writer{log: log, idle: make(chan struct{})}
	close(w.idle)
	return w
}

func (w *writer) inTurn(work func() error) Saving {
	earlier, done := w.idle, make(chan struct{})
	w.idle = done
	var err error
	go func() {
		defer close(done)
		<-earlier
		if err = work(); err != nil {
			w.log.Error("a list and its file differ", zap.Error(err))
		}
	}()
	return func() error {
		<-done
		return err
	}
}

func readIfThere(path string) ([]byte, error) {
	data, err := config.ReadFile(path, maxFile)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// replaceFile leaves the old file or the new one, whenever the power fails. It keeps
// the permissions, and writes through a link, by which servers may share a list.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	mode := os.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	_ = file.Chmod(mode) // some file systems have no permissions
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return durable.OS{}.SyncDir(filepath.Dir(path))
}
