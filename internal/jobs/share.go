package jobs

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Share calls work for each number below a count, on all cores at once, and waits for that.
// It is for what the game has to stand still for. A panic in work goes on in the caller.
func Share(count int, work func(int)) { ShareAmong(runtime.GOMAXPROCS(0), count, work) }

// ShareAmong is Share for at most some goroutines, of which the caller's is one.
func ShareAmong(goroutines, count int, work func(int)) {
	var taken atomic.Int64
	var crash atomic.Pointer[error]
	take := func() {
		defer func() {
			cause := recover()
			if cause != nil {
				crash.Store(new(fmt.Errorf("%v\n%s", cause, debug.Stack())))
			}
		}()
		for next := int(taken.Add(1)); next <= count; next = int(taken.Add(1)) {
			work(next - 1)
		}
	}
	var helpers sync.WaitGroup
	for range min(count, goroutines) - 1 {
		helpers.Go(func() { OnOwnCore(take) })
		yieldCore() // the helper's thread may have been woken on this one, and has to run to move off
	}
	take()
	helpers.Wait()
	if crash.Load() != nil {
		panic(*crash.Load())
	}
}
