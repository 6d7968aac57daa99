package script

import (
	"fmt"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/grafana/sobek"
)

// limit is what one call into a script may take.
type limit struct {
	time time.Duration
	heap uint64 // bytes more than before
}

var (
	calling  = limit{250 * time.Millisecond, 256 << 20}
	retrying = limit{10 * time.Millisecond, 256 << 20} // a function that was interrupted last time cannot hold up every tick
	loading  = limit{5 * time.Second, 256 << 20}
	checking = limit{2 * time.Minute, 2 << 30} // a test, with its server
)

const (
	lookEvery = 10 * time.Millisecond
	// A longer gap between two looks means that the whole process stood still, which is not the script's fault.
	longestGap = 50 * time.Millisecond
)

// watchdog interrupts a call that takes too much time or memory. It looks in
// from a timer, so that a short call reads no clock.
type watchdog struct {
	vm    *sobek.Runtime
	timer *time.Timer

	mu       sync.Mutex
	armed    bool
	limit    limit // zero between calls
	spent    time.Duration
	lastLook time.Time // zero until the call has been seen
	heap     uint64    // when it was first seen
	verdict  error
}

func newWatchdog(vm *sobek.Runtime) *watchdog {
	w := &watchdog{vm: vm}
	w.timer = time.AfterFunc(time.Hour, w.look)
	w.timer.Stop()
	return w
}

func (w *watchdog) begin(limit limit) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limit, w.spent, w.lastLook, w.verdict = limit, 0, time.Time{}, nil
	if !w.armed {
		w.armed = true
		w.timer.Reset(lookEvery)
	}
}

// end reports why the call was interrupted, if it was.
func (w *watchdog) end() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limit = limit{}
	return w.verdict
}

// abort interrupts the call for another reason than its limit.
func (w *watchdog) abort(why error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.verdict = why
	w.vm.Interrupt(why)
}

func (w *watchdog) look() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.armed = w.limit != limit{}
	if !w.armed {
		return
	}
	w.timer.Reset(lookEvery)
	now, heap := time.Now(), heapInUse()
	if w.lastLook.IsZero() {
		w.lastLook, w.heap = now, heap
	}
	w.spent += min(now.Sub(w.lastLook), longestGap)
	w.lastLook = now
	switch {
	case w.verdict != nil:
	case w.spent >= w.limit.time:
		w.verdict = fmt.Errorf("interrupted: it ran for over %v", w.limit.time)
	case heap > w.heap+w.limit.heap:
		w.verdict = fmt.Errorf("interrupted: it took over %d MiB", w.limit.heap>>20)
	default:
		return
	}
	w.vm.Interrupt(w.verdict)
}

func heapInUse() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
