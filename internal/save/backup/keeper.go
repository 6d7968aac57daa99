package backup

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"go.uber.org/zap"

	"mc47/internal/save"
)

// retryPause is the longest wait after a scheduled backup has failed.
const retryPause = 10 * time.Minute

// Why a backup does not begin.
var (
	ErrBusy      = errors.New("another backup is under way")
	ErrStopping  = errors.New("the server is stopping")
	errSavingOff = errors.New("saving is switched off, so the world's folder must not change")
)

// Keeper backs up an open save, one backup at a time. Any goroutine may use it.
type Keeper struct {
	save   *save.Save
	seed   int64
	folder string
	log    *zap.Logger

	ctx    context.Context
	cancel context.CancelCauseFunc
	busy   sync.Mutex
}

// NewKeeper returns one that puts its archives in a folder.
func NewKeeper(opened *save.Save, seed int64, folder string, log *zap.Logger) *Keeper {
	ctx, cancel := context.WithCancelCause(context.Background())
	return &Keeper{save: opened, seed: seed, folder: folder, log: log, ctx: ctx, cancel: cancel}
}

// Close gives up a backup that is under way, so that the last save need not wait for it.
func (k *Keeper) Close() {
	k.cancel(ErrStopping)
	k.busy.Lock()
	defer k.busy.Unlock()
}

// Make packs all that has been committed, and returns the archive's path.
func (k *Keeper) Make() (path string, err error) { return k.make(false) }

func (k *Keeper) make(scheduled bool) (path string, err error) {
	if !k.busy.TryLock() {
		return "", ErrBusy
	}
	defer k.busy.Unlock()
	defer func() {
		cause := recover() // a backup only reads, so the game can go on
		if cause != nil {
			err = fmt.Errorf("it crashed: %v", cause)
		}
	}()
	if k.ctx.Err() != nil {
		return "", ErrStopping
	}
	err = k.save.Hold(func() error {
		m, err := NewManifest(k.save.Dir(), k.seed)
		if err != nil {
			return err
		}
		m.Scheduled = scheduled
		path = m.Path(k.folder)
		return Write(k.ctx, m, path)
	})
	return path, err
}

// Schedule says how often to back up, and how many of those archives to keep.
type Schedule struct {
	Every time.Duration
	Keep  int
}

// Follow makes backups until Close, and calls commit before each. The period counts
// from the newest scheduled archive, so that restarts neither add nor skip any.
func (k *Keeper) Follow(schedule Schedule, commit func()) {
	pause := k.untilDue(schedule.Every)
	for {
		select {
		case <-k.ctx.Done():
			return
		case <-time.After(pause):
		}
		began := time.Now()
		err := k.makeScheduled(schedule.Keep, commit)
		pause = schedule.Every - time.Since(began)
		// Saves wait during a backup, so they get their turn even if it takes the whole period.
		pause = max(pause, schedule.Every/2)
		if err != nil && k.ctx.Err() == nil {
			pause = min(schedule.Every, retryPause)
			k.log.Error("the scheduled backup has failed", zap.Error(err), zap.Stringer("again in", pause))
		}
	}
}

// untilDue takes a folder that cannot be read for an empty one. The backup will say what is wrong.
func (k *Keeper) untilDue(period time.Duration) time.Duration {
	origin, _ := originOf(k.save.Dir(), k.seed)
	made, _ := scheduledOf(origin, k.folder)
	if len(made) == 0 {
		return 0
	}
	return min(time.Until(made[len(made)-1].made.Add(period)), period)
}

func (k *Keeper) makeScheduled(keep int, commit func()) error {
	if k.save.Off() {
		return errSavingOff
	}
	origin, err := originOf(k.save.Dir(), k.seed)
	if err != nil {
		return err
	}
	commit()
	path, err := k.make(true)
	if err != nil {
		return err
	}
	k.log.Info("backed up the world", zap.String("file", path))
	err = prune(origin, path, keep)
	if err != nil {
		k.log.Warn("cannot remove an old backup", zap.Error(err))
	}
	return nil
}
