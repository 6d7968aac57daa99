package access

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
)

const (
	maxFile = 64 << 20

	// The pause before a failed write is tried again doubles between these two.
	firstPause = time.Second
	lastPause  = 30 * time.Second
)

// Saving waits until a change is on the disk, or has failed to get there for the
// first time. Call it off the game's goroutine, or not at all.
type Saving func() error

// writer does the work on files in the order of asking, and never makes the asker wait.
type writer struct {
	log *zap.Logger

	mu     sync.Mutex
	idle   chan struct{}      // closed when all the work so far is done
	failed map[string]failure // by path
	pause  time.Duration
	timer  *time.Timer // nil unless another try is due
	closed bool
}

// failure is the last write of a file, which did not succeed.
type failure struct {
	save func() error
	err  error
}

func newWriter(log *zap.Logger) *writer {
	w := &writer{log: log, idle: make(chan struct{}), failed: map[string]failure{}, pause: firstPause}
	close(w.idle)
	return w
}

func (w *writer) inTurn(work func() error) Saving {
	w.mu.Lock()
	defer w.mu.Unlock()
	earlier, done := w.idle, make(chan struct{})
	w.idle = done
	var err error
	go func() {
		defer close(done)
		<-earlier
		err = work()
	}()
	return func() error {
		<-done
		return err
	}
}

// write runs save in its turn, and again until it succeeds or a later one for that
// path takes its place. So each save has to write all that its file still lacks.
func (w *writer) write(path string, save func() error) Saving {
	return w.inTurn(func() error { return w.try(path, save) })
}

func (w *writer) try(path string, save func() error) error {
	err := save()
	w.mu.Lock()
	defer w.mu.Unlock()
	_, failedBefore := w.failed[path]
	if err == nil {
		delete(w.failed, path)
		if failedBefore {
			w.log.Info("a file is saved after all", zap.String("file", path))
			w.pause = firstPause
		}
		return nil
	}
	w.failed[path] = failure{save, fmt.Errorf("cannot save %s: %w", filepath.Base(path), err)}
	if !failedBefore {
		w.log.Error("cannot save a file, and will keep trying", zap.String("file", path), zap.Error(err))
	}
	w.retryLater()
	return err
}

// retryLater needs w.mu.
func (w *writer) retryLater() {
	if w.timer != nil || w.closed {
		return
	}
	w.timer = time.AfterFunc(w.pause, func() {
		w.inTurn(func() error {
			w.mu.Lock()
			w.timer = nil
			closed := w.closed
			w.mu.Unlock()
			if closed {
				return nil
			}
			return w.retry()
		})
	})
	w.pause = min(2*w.pause, lastPause)
}

// retry has to run in turn.
func (w *writer) retry() error {
	w.mu.Lock()
	failed := maps.Clone(w.failed)
	w.mu.Unlock()
	for path, f := range failed {
		_ = w.try(path, f.save) // it keeps the error
	}
	return w.failure()
}

func (w *writer) failure() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.failed) == 0 {
		return nil // every tick asks, and must not allocate
	}
	var errs []error
	for _, path := range slices.Sorted(maps.Keys(w.failed)) {
		errs = append(errs, w.failed[path].err)
	}
	return errors.Join(errs...)
}

func (w *writer) flush() error { return w.inTurn(w.retry)() }

func (w *writer) close() error {
	w.mu.Lock()
	w.closed = true
	if w.timer != nil {
		w.timer.Stop()
	}
	w.mu.Unlock()
	return w.flush()
}

func readIfThere(path string) ([]byte, error) {
	data, err := config.ReadFile(path, maxFile)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// replaceFile also makes the server's folder, which is not there yet if the world lies elsewhere.
func replaceFile(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), durable.DirMode)
	if err != nil {
		return err
	}
	return durable.Replace(durable.OS{}, path, data)
}
