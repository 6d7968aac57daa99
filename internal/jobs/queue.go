package jobs

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
)

// Queue is one owner's jobs. Only the owner's goroutine may call its methods.
type Queue struct {
	pool      *Pool
	submitted int
	unadopted int
	fewest    int // that were unadopted, since the unwanted were last skipped
	patient   bool
	running   sync.WaitGroup

	mu    sync.Mutex
	ended []*job
}

// NewQueue returns a queue whose work a pool does.
func NewQueue(pool *Pool) *Queue { return &Queue{pool: pool} }

type job struct {
	queue       *Queue
	number      int // in order of submission
	work, adopt func()
	unwanted    *atomic.Bool // if set and true, work need not begin
	crash       error        // what work panicked with
}

// run leaves a panic for the owner's goroutine, which saves before it ends.
func (j *job) run() {
	defer j.end()
	defer func() {
		cause := recover()
		if cause != nil {
			j.crash = fmt.Errorf("a worker failed: %v\n%s", cause, debug.Stack())
		}
	}()
	j.work()
}

func (j *job) end() {
	q := j.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	q.ended = append(q.ended, j)
	q.running.Done()
}

// Go runs work on a worker, and later adopt on the owner's goroutine.
func (q *Queue) Go(work, adopt func()) { q.Submit(Urgent, nil, work, adopt) }

// Submit is Go with a priority. If unwanted, which may be nil, turns true before
// the work begins, the work may be left out. adopt runs all the same.
func (q *Queue) Submit(priority Priority, unwanted *atomic.Bool, work, adopt func()) {
	q.pool.put(priority, q.add(unwanted, work, adopt))
}

// Await is Go for work that only waits, as for the disk, and so takes no worker.
func (q *Queue) Await(work, adopt func()) { go q.add(nil, work, adopt).run() }

func (q *Queue) add(unwanted *atomic.Bool, work, adopt func()) *job {
	q.submitted++
	q.unadopted++
	q.running.Add(1)
	return &job{queue: q, number: q.submitted, work: work, adopt: adopt, unwanted: unwanted}
}

// Adopt takes the results that are ready, and waits for none.
func (q *Queue) Adopt() {
	q.patient = false
	if q.unadopted > 2*q.fewest { // so a long queue is not searched in each tick
		q.pool.skipUnwanted(q)
		q.fewest = q.unadopted
	}
	ended := q.takeEnded()
	q.unadopted -= len(ended)
	q.fewest = min(q.fewest, q.unadopted)
	for _, next := range ended {
		if next.crash != nil {
			panic(next.crash)
		}
		next.adopt()
	}
}

func (q *Queue) takeEnded() []*job {
	q.mu.Lock()
	defer q.mu.Unlock()
	ended := q.ended
	q.ended = nil
	slices.SortFunc(ended, func(a, b *job) int { return cmp.Compare(a.number, b.number) })
	return ended
}

// Finish waits for the jobs submitted so far and adopts them in that order,
// which makes the outcome independent of timing. It reports whether there were any.
func (q *Queue) Finish() bool {
	some := q.unadopted > 0
	q.running.Wait()
	q.Adopt()
	q.patient = true
	return some
}

// Patient reports whether results were last taken by Finish. Such a tick would
// rather wait for a result than put off what depends on it.
func (q *Queue) Patient() bool { return q.patient }

// Sibling returns a new queue on the same pool.
func (q *Queue) Sibling() *Queue { return NewQueue(q.pool) }
