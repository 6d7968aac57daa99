// Package jobs runs slow work on the one pool of workers, and hands each result
// back to the goroutine that asked for it.
package jobs

import (
	"runtime"
	"slices"
	"sync"
)

// Priority says which jobs a free worker takes first.
type Priority int

// Loading a view's worth of chunks must not hold up those that are nearly ready.
const (
	Urgent Priority = iota
	Bulk
)

// Pool is the workers that all queues share. It is safe for concurrent use.
type Pool struct {
	workers sync.WaitGroup

	mu      sync.Mutex
	wake    sync.Cond
	waiting [Bulk + 1][]*job
	closed  bool
}

// NewPool starts a worker for each core but the game's.
func NewPool() *Pool {
	p := &Pool{}
	p.wake.L = &p.mu
	for range max(1, runtime.GOMAXPROCS(0)-1) {
		p.workers.Go(p.serve)
	}
	return p
}

func (p *Pool) put(priority Priority, next *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting[priority] = append(p.waiting[priority], next)
	p.wake.Signal()
}

func (p *Pool) serve() {
	for next := p.take(); next != nil; next = p.take() {
		InBackground(next.run)
	}
}

// take waits for a job. It returns nil once the pool is closed.
func (p *Pool) take() *job {
	p.mu.Lock()
	defer p.mu.Unlock()
	for !p.closed {
		for i, waiting := range p.waiting {
			if len(waiting) > 0 {
				next := waiting[0]
				waiting[0], p.waiting[i] = nil, waiting[1:]
				return next
			}
		}
		p.wake.Wait()
	}
	return nil
}

// skipUnwanted counts a queue's waiting jobs that are no longer wanted as done. A fast
// traveller asks for chunks, and leaves them, faster than workers get to them.
func (p *Pool) skipUnwanted(q *Queue) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range p.waiting {
		p.waiting[i] = slices.DeleteFunc(p.waiting[i], func(waiting *job) bool {
			skip := waiting.queue == q && waiting.unwanted != nil && waiting.unwanted.Load()
			if skip {
				waiting.end()
			}
			return skip
		})
	}
}

// Close abandons the jobs that have not begun, and waits for the others. No queue may be used afterwards.
func (p *Pool) Close() {
	p.mu.Lock()
	p.closed = true
	p.wake.Broadcast()
	p.mu.Unlock()
	p.workers.Wait()
}
