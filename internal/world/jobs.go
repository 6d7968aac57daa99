package world

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
)

// Jobs runs slow work on other goroutines, and hands each result back to the
// game's. Only that goroutine may call its methods.
type Jobs struct {
	unadopted []*job // in order of submission
	patient   bool
	running   sync.WaitGroup
	workers   sync.WaitGroup

	mu     sync.Mutex
	wake   sync.Cond
	queues [2][]*job // by urgency
	closed bool
}

type job struct {
	work, adopt func()
	unwanted    *atomic.Bool // if set and true, work need not begin
	done        atomic.Bool
	crash       error // what work panicked with
}

// run leaves a panic for the game's goroutine, which saves before it ends.
func (j *job) run() {
	defer j.done.Store(true)
	defer func() {
		cause := recover()
		if cause != nil {
			j.crash = fmt.Errorf("a worker failed: %v\n%s", cause, debug.Stack())
		}
	}()
	j.work()
}

// Loading a view's worth of chunks must not hold up those that are nearly ready.
const (
	urgent = iota
	bulk
)

func startJobs() *Jobs {
	j := &Jobs{}
	j.wake.L = &j.mu
	for range max(1, runtime.GOMAXPROCS(0)-1) { // one core is the game's
		j.workers.Go(j.serve)
	}
	return j
}

// Go runs work on another goroutine, and later adopt on the game's.
func (j *Jobs) Go(work, adopt func()) { j.submit(urgent, nil, work, adopt) }

// Await is Go for work that only waits, as for the disk, and so takes no worker.
func (j *Jobs) Await(work, adopt func()) {
	next := &job{work: work, adopt: adopt}
	j.unadopted = append(j.unadopted, next)
	j.running.Go(next.run)
}

func (j *Jobs) submit(queue int, unwanted *atomic.Bool, work, adopt func()) {
	next := &job{work: work, adopt: adopt, unwanted: unwanted}
	j.unadopted = append(j.unadopted, next)
	j.running.Add(1)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.queues[queue] = append(j.queues[queue], next)
	j.wake.Signal()
}

func (j *Jobs) serve() {
	for next := j.take(); next != nil; next = j.take() {
		next.run()
		j.running.Done()
		runtime.Gosched() // a tick that the collector has interrupted would wait 10 ms for its core
	}
}

func (j *Jobs) take() *job {
	j.mu.Lock()
	defer j.mu.Unlock()
	for ; !j.closed; j.wake.Wait() {
		for i, queue := range j.queues {
			if len(queue) > 0 {
				next := queue[0]
				queue[0], j.queues[i] = nil, queue[1:]
				return next
			}
		}
	}
	return nil
}

// skipUnwanted counts the waiting jobs that are no longer wanted as done. A fast
// traveller asks for chunks, and leaves them, faster than workers get to them.
func (j *Jobs) skipUnwanted() {
	j.mu.Lock()
	defer j.mu.Unlock()
	for i, queue := range j.queues {
		j.queues[i] = slices.DeleteFunc(queue, func(waiting *job) bool {
			skip := waiting.unwanted != nil && waiting.unwanted.Load()
			if skip {
				waiting.done.Store(true)
				j.running.Done()
			}
			return skip
		})
	}
}

// Adopt takes the results that are ready, and waits for none.
func (j *Jobs) Adopt() {
	j.skipUnwanted()
	jobs := j.unadopted
	j.unadopted, j.patient = nil, false
	for _, next := range jobs {
		switch {
		case !next.done.Load():
			j.unadopted = append(j.unadopted, next)
		case next.crash != nil:
			panic(next.crash)
		default:
			next.adopt()
		}
	}
}

// Finish waits for the jobs submitted so far and adopts them in that order,
// which makes the outcome independent of timing. It reports whether there were any.
func (j *Jobs) Finish() bool {
	some := len(j.unadopted) > 0
	j.running.Wait()
	j.Adopt()
	j.patient = true
	return some
}

// Patient reports whether results were last taken by Finish. Such a tick would
// rather wait for a result than put off what depends on it.
func (j *Jobs) Patient() bool { return j.patient }

// close abandons the jobs that have not begun.
func (j *Jobs) close() {
	j.mu.Lock()
	j.closed = true
	j.wake.Broadcast()
	j.mu.Unlock()
	j.workers.Wait()
}
