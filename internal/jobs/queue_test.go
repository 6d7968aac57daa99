package jobs

import (
	"sync/atomic"
	"testing"
)

func TestUnwantedJobsDoNotWaitForAWorker(t *testing.T) {
	jobs := NewQueue(&Pool{}) // without workers, as if they were all busy
	var left, wanted atomic.Bool
	for range 100 {
		jobs.Submit(Bulk, &left, func() {}, func() {})
	}
	jobs.Submit(Bulk, &wanted, func() {}, func() {})
	left.Store(true)
	jobs.Adopt()
	if len(jobs.pool.waiting[Bulk]) != 1 || jobs.unadopted != 1 {
		t.Errorf("%d jobs are queued and %d unadopted, want the one that is wanted", len(jobs.pool.waiting[Bulk]), jobs.unadopted)
	}
}
