package save

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"mc47/internal/durable"
)

const (
	// lookPeriod is how often an idle writer looks whether the save is still ours.
	lookPeriod = 3 * time.Second
	// After each failure in a row, the pause doubles from the first to the longest.
	firstPause   = time.Second
	longestPause = 30 * time.Second
)

// Limits on the compressed chunks that wait while saving fails or is off.
const (
	// maxRegenerable is where those that the generator would give again are dropped.
	maxRegenerable = 16 << 20
	// maxUnwritten is where the game has to stop adding to them.
	maxUnwritten = 256 << 20
)

// writer is the state of the goroutine that takes commits to the disk.
type writer struct {
	toWrite chan struct{}
	halts   chan error

	writing  sync.Mutex // held for a whole write, or a Hold
	off      atomic.Bool
	failure  atomic.Pointer[error]
	failures atomic.Int64
}

// Flush returns once all that has been committed is on the disk, or could not be
// written. It writes even while saving is off.
func (s *Save) Flush() error {
	return s.Hold(func() error { return nil })
}

// Hold is Flush, and then keeps the folder plain and unchanged while work runs.
// Later commits wait in memory.
func (s *Save) Hold(work func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	err := s.write()
	if err != nil {
		return err
	}
	return work()
}

// SwitchOff stops or resumes all writing but that of Flush and Hold. A write that is under way goes on.
func (s *Save) SwitchOff(off bool) {
	s.off.Store(off)
	wake(s.toWrite)
}

// AwaitWrite returns once no write is under way. After SwitchOff, the folder can then be copied.
func (s *Save) AwaitWrite() {
	s.writing.Lock()
	defer s.writing.Unlock()
}

// Off reports whether saving is switched off.
func (s *Save) Off() bool { return s.off.Load() }

// Failure is the error of the last attempt to write, or nil if it worked.
func (s *Save) Failure() error {
	failure := s.failure.Load()
	if failure == nil {
		return nil
	}
	return *failure
}

// Failures counts the attempts to write that have failed.
func (s *Save) Failures() int64 { return s.failures.Load() }

// Halts tells why the game must stop, if it must: it can never save again, or
// too much is unsaved.
func (s *Save) Halts() <-chan error { return s.halts }

func (s *Save) halt(cause error) {
	select {
	case s.halts <- cause:
	default: // one cause is enough
	}
}

func (s *Save) writeCommits() {
	pause := firstPause
	for open := true; open; {
		failed := s.writeUnlessOff()
		if failed {
			open = s.awaitRetry(pause)
			pause = min(2*pause, longestPause)
		} else {
			open = s.awaitCommit()
			pause = firstPause
		}
	}
}

// awaitCommit reports false if the save is closing.
func (s *Save) awaitCommit() bool {
	select {
	case <-s.closing:
		return false
	case <-s.toWrite:
	case <-time.After(lookPeriod):
	}
	return true
}

// awaitRetry is awaitCommit after a failure. A new commit is no reason to try sooner, but must not pile up meanwhile.
func (s *Save) awaitRetry(pause time.Duration) bool {
	over := time.After(pause)
	for {
		s.shedWhileFailing()
		select {
		case <-s.closing:
			return false
		case <-over:
			return true
		case <-s.toWrite:
		}
	}
}

// shedWhileFailing halts the game if too much is unsaved all the same.
func (s *Save) shedWhileFailing() {
	s.writing.Lock()
	defer s.writing.Unlock()
	failure := s.Failure()
	if failure != nil && !s.Off() && s.shed() > maxUnwritten {
		s.halt(fmt.Errorf("over %d MiB is unsaved: %w", maxUnwritten>>20, failure))
	}
}

func (s *Save) writeUnlessOff() (failed bool) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.Off() {
		if s.shed() > maxUnwritten {
			s.log.Warn("saving is switched on again, since memory cannot hold more that is unsaved")
			s.off.Store(false)
		}
		err := s.lock.check(s.lock.stamp)
		if err != nil {
			s.note(err)
		}
		return err != nil
	}
	return s.write() != nil
}

// write takes all that has been committed to the disk. It forgets nothing until
// all of it is there, so that a retry's journal can take the place of the last.
func (s *Save) write() (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			s.log.Error("saving crashed", zap.Any("cause", cause), zap.Stack("stack"))
			err = fmt.Errorf("saving crashed: %v", cause)
			s.halt(err)
		}
		s.note(err)
	}()
	err = s.lock.check(s.lock.stamp)
	if err != nil {
		return err
	}
	commit := s.unwritten()
	j, unstorable := commit.pack(s.lock.stamp)
	if commit.empty() {
		return unstorable
	}
	err = s.writeJournal(j)
	if err != nil {
		return err
	}
	err = s.apply(j)
	if err != nil {
		return err
	}
	s.forget(commit)
	return unstorable
}

func (s *Save) unwritten() changes {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.committed.clone()
}

func (s *Save) forget(some changes) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.committed.forget(some)
	wake(s.backlog.changed)
}

// note records how an attempt to write has ended.
func (s *Save) note(err error) {
	if err == nil {
		if s.failure.Swap(nil) != nil {
			s.log.Info("saving works again, and nothing was lost")
		}
		return
	}
	s.failures.Add(1)
	first := s.failure.Swap(&err) == nil
	switch {
	case errors.Is(err, ErrLocked):
		s.halt(err)
	case first:
		s.log.Error("cannot save; what is unsaved stays in memory and will be tried again", zap.Error(err))
	}
}

// shed compresses the chunks that have to wait, drops those that can be made again
// if they are many, and returns the size of the others.
func (s *Save) shed() (size int) {
	regenerable, regenerableSize := noChanges(), 0
	for key, c := range s.unwritten().chunks {
		if c.regenerable {
			regenerable.chunks[key] = c
			regenerableSize += c.pack()
		} else {
			size += c.pack()
		}
	}
	if regenerableSize > maxRegenerable {
		s.forget(regenerable)
	}
	return size
}

// keepUnwritten leaves what can no longer be saved beside the save, for a host
// who prefers it to the other program's version.
func (s *Save) keepUnwritten() error {
	j, _ := s.unwritten().pack(s.lock.stamp)
	err := s.writeJournal(j)
	if err != nil {
		return err
	}
	aside, err := durable.SetAside(s.disk, s.path(JournalFile), "unused")
	if err != nil {
		return err
	}
	s.log.Error("what was unsaved is kept in a journal; docs/worlds.md says how to use it", zap.String("file", aside))
	return nil
}
