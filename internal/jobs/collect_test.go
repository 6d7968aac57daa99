package jobs

import (
	"runtime"
	"runtime/debug"
	"testing"

	"mc47/internal/expect"
)

var garbage []byte

func TestTheCollectorComesBeforeTheRuntime(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	ballast := make([]byte, 64<<20)
	runtime.GC()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	c := NewCollector()
	for range 200 {
		garbage = make([]byte, 1<<20)
		c.AfterTick()
		awaitCollection()
	}
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(ballast)
	expect.Equal(t, "collections for three times the heap", after.NumGC-before.NumGC, 3)
	expect.Equal(t, "those between ticks", after.NumForcedGC-before.NumForcedGC, 3)
}
