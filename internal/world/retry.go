package world

import (
	"slices"
	"time"

	"mc47/internal/jobs"

	"go.uber.org/zap"
)

const (
	maxRetryTicks = 40
	// readWarningTicks is how long failed reads share a line in the log.
	readWarningTicks = 1200
)

// RetryTicks is how long to wait after some reads in a row have failed.
func RetryTicks(failures int) int { return min(1<<min(failures, 8)/2, maxRetryTicks) }

// retries are the chunks that the disk has failed to give, for a cause that may pass.
type retries struct {
	waiting    []retry
	lastCause  error
	quietUntil int64 // the world's age
}

type retry struct {
	chunk *loaded
	due   int64 // the world's age
}

// retryLater goes by ticks and holds no job, so that a stepped tick has nothing to wait for.
func (w *World) retryLater(c *loaded, cause error) {
	w.noteFailedRead(cause)
	c.failedReads++
	w.retries.waiting = append(w.retries.waiting, retry{chunk: c, due: w.Age + int64(RetryTicks(c.failedReads))})
}

func (w *World) noteFailedRead(cause error) {
	w.retries.lastCause = cause
	if w.Age >= w.retries.quietUntil {
		w.retries.quietUntil = w.Age + readWarningTicks
		w.log.Warn("the disk fails to give a chunk; it is tried again for as long as it is needed", zap.Error(cause))
	}
}

// retryReads starts the reads that are due by some age of the world.
func (w *World) retryReads(age int64) {
	w.retries.waiting = slices.DeleteFunc(w.retries.waiting, func(r retry) bool {
		c := r.chunk
		wanted := !c.dropped.Load() && c.Column == nil
		if wanted && r.due <= age {
			c.fetching.Store(false)
			w.fetchLater(c, jobs.Urgent)
		}
		return !wanted || r.due <= age
	})
}

// awaitHeld waits for all chunks that are held, in a world that does not tick.
func (w *World) awaitHeld() error {
	const firstPause, lastPause = 50 * time.Millisecond, 2 * time.Second
	for pause := firstPause; ; pause *= 2 {
		for w.Jobs.Finish() {
		}
		if len(w.retries.waiting) == 0 {
			return nil
		}
		if pause > lastPause {
			return w.retries.lastCause
		}
		time.Sleep(pause)
		w.retryReads(w.Age + maxRetryTicks)
	}
}
