package world

import (
	"errors"
	"iter"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

const (
	// waitTicks is how long a wait outlasts a failing disk.
	waitTicks = 100
	// finishAttempts follow each other at once, since no tick comes between them.
	finishAttempts = 3
)

// ErrUnreadable says that the disk has failed to give a chunk, for a cause that may pass.
var ErrUnreadable = errors.New("the chunk cannot be read from the disk")

// A wait holds some chunks, and the ring that makes them active, for work that needs them.
type wait struct {
	lo, hi geom.ChunkPos
	since  int64 // the world's age
	then   func(error)
}

func withRing(lo, hi geom.ChunkPos) iter.Seq[geom.ChunkPos] {
	return geom.Chunks(geom.ChunkPos{X: lo.X - 1, Z: lo.Z - 1}, geom.ChunkPos{X: hi.X + 1, Z: hi.Z + 1})
}

// WhenActive has the chunks from lo to hi loaded in the background. It calls then
// once they are all active, which may be at once, or with an error if they do not
// come. They stay for a while afterwards. It is for places that the server or an
// operator chooses, never for one that a packet names.
func (w *World) WhenActive(lo, hi geom.ChunkPos, then func(error)) {
	for pos := range withRing(lo, hi) {
		w.Hold(pos)
	}
	next := wait{lo: lo, hi: hi, since: w.Age, then: then}
	missing, _ := w.progress(lo, hi)
	if missing {
		w.waits = append(w.waits, next)
		return
	}
	w.endWait(next, nil)
}

// Request is WhenActive for one chunk and a caller that will ask again. The
// error says that the disk is failing, and is being tried again.
func (w *World) Request(pos geom.ChunkPos) (active bool, err error) {
	requested := slices.ContainsFunc(w.waits, func(other wait) bool { return other.lo == pos && other.hi == pos })
	if !requested {
		w.WhenActive(pos, pos, func(error) {})
	}
	missing, failing := w.progress(pos, pos)
	if failing {
		return false, ErrUnreadable
	}
	return !missing, nil
}

// progress is that of chunks which are held, with their ring.
func (w *World) progress(lo, hi geom.ChunkPos) (missing, failing bool) {
	for pos := range withRing(lo, hi) {
		c := w.chunks[pos]
		if c.Column == nil {
			missing, failing = true, failing || c.failedReads > 0
		}
	}
	return missing, failing
}

func (w *World) endWait(ended wait, err error) {
	ended.then(err)
	for pos := range withRing(ended.lo, ended.hi) {
		w.Release(pos)
	}
}

// RunWaits runs the work whose chunks have come, oldest first. It follows the adoption of jobs.
func (w *World) RunWaits() {
	for i := 0; i < len(w.waits); {
		next := w.waits[i]
		missing, failing := w.progress(next.lo, next.hi)
		var err error
		if failing && w.Age-next.since >= waitTicks {
			err = ErrUnreadable
		} else if missing {
			i++
			continue
		}
		w.waits = slices.Delete(w.waits, i, i+1)
		w.endWait(next, err)
	}
}

// FinishWaits blocks until every wait has ended. It is for when no tick will come to do that.
func (w *World) FinishWaits() {
	for len(w.waits) > 0 {
		oldest := w.waits[0]
		err := w.finishReads(oldest.lo, oldest.hi)
		w.waits = slices.Delete(w.waits, 0, 1)
		w.endWait(oldest, err)
	}
}

func (w *World) finishReads(lo, hi geom.ChunkPos) error {
	for range finishAttempts {
		w.retryReads(w.Age + maxRetryTicks)
		w.Jobs.Finish()
		missing, _ := w.progress(lo, hi)
		if !missing {
			return nil
		}
	}
	return ErrUnreadable
}

// Load makes a chunk active and returns it, or nil if the disk fails. It waits
// for the workers, and so is never for a tick.
func (w *World) Load(pos geom.ChunkPos) (column *chunk.Column) {
	w.WhenActive(pos, pos, func(err error) {
		if err == nil {
			column = w.Column(pos)
		}
	})
	w.FinishWaits()
	return column
}
