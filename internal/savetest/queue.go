package savetest

import (
	"testing"

	"mc47/internal/jobs"
)

// Queue returns a queue for a world's jobs, on a pool that ends with the test.
func Queue(t testing.TB) *jobs.Queue {
	pool := jobs.NewPool()
	t.Cleanup(pool.Close)
	return jobs.NewQueue(pool)
}
