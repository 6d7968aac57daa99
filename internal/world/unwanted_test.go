package world

import (
	"sync/atomic"
	"testing"
)

func TestUnwantedJobsDoNotWaitForAWorker(t *testing.T) {
	jobs := &Jobs{} // without workers, as if they were all busy
	var left, wanted atomic.Bool
	for range 100 {
		jobs.submit(bulk, &left, func() {}, func() {})
	}
	jobs.submit(bulk, &wanted, func() {}, func() {})
	left.Store(true)
	jobs.Adopt()
	if len(jobs.queues[bulk]) != 1 || len(jobs.unadopted) != 1 {
		t.Errorf("%d jobs are queued and %d unadopted, want the one that is wanted", len(jobs.queues[bulk]), len(jobs.unadopted))
	}
}
