package inspect

import (
	"runtime/pprof"
	"strings"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
)

const stuckAfter = 10 * time.Second

// What a watchdog logs.
const (
	StuckMessage     = "the game is stuck"
	RunsAgainMessage = "the game runs again"
)

// Watchdog notices work on the game's goroutine that does not end. Unlike
// vanilla's it kills nothing, which would lose what is unsaved.
type Watchdog struct {
	log   *zap.Logger
	alarm *time.Timer
	state atomic.Int32
}

const (
	resting = iota
	working
	stuck
)

// NewWatchdog returns a watchdog at rest.
func NewWatchdog(log *zap.Logger) *Watchdog {
	w := &Watchdog{log: log}
	w.alarm = time.AfterFunc(stuckAfter, w.bark)
	w.alarm.Stop()
	return w
}

// Begin notes that a tick or a command starts, and so that any earlier one is over.
func (w *Watchdog) Begin() {
	w.enter(working)
	w.alarm.Reset(stuckAfter)
}

// End notes that the game's goroutine has nothing to do.
func (w *Watchdog) End() {
	w.alarm.Stop()
	w.enter(resting)
}

func (w *Watchdog) enter(state int32) {
	if w.state.Swap(state) == stuck {
		w.log.Warn(RunsAgainMessage)
	}
}

// Stuck reports whether the present work is overdue. Any goroutine may ask.
func (w *Watchdog) Stuck() bool { return w.state.Load() == stuck }

func (w *Watchdog) bark() {
	if !w.state.CompareAndSwap(working, stuck) {
		return
	}
	entry := w.log.Check(zap.ErrorLevel, StuckMessage)
	if entry != nil {
		// The game may be waiting for another goroutine, so all are shown. This
		// form prints equal stacks once, however many players there are.
		var stacks strings.Builder
		_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1) // a Builder takes anything
		entry.Stack = stacks.String()
		entry.Write(zap.Duration("for", stuckAfter))
	}
}
