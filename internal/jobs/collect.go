package jobs

import (
	"runtime"
	"runtime/metrics"
	"sync"
)

// In percent of the heap's room: when a collection is due, and when the runtime has begun its own at the latest.
const (
	duePercent  = 85
	latePercent = 95
)

// collecting is held for a collection. Like the heap, it is one for the whole process.
var collecting sync.RWMutex

// Collector has garbage collected between two ticks. Left to itself, the runtime marks for
// several ticks beside busy workers, and takes the core that it needs from the game.
type Collector struct {
	heap   [4]metrics.Sample
	pauses [1]metrics.Sample

	cycles                        uint64 // as last seen
	allocatedBefore, pausesBefore uint64 // when the last one had ended
}

// NewCollector returns one for a single goroutine's use.
func NewCollector() *Collector {
	return &Collector{
		heap: [...]metrics.Sample{
			{Name: "/gc/cycles/total:gc-cycles"},
			{Name: "/gc/heap/allocs:bytes"},
			{Name: "/gc/heap/live:bytes"},
			{Name: "/gc/heap/goal:bytes"},
		},
		pauses: [...]metrics.Sample{{Name: "/sched/pauses/total/gc:seconds"}},
	}
}

// AfterTick begins a collection if the runtime would soon do so, and does not wait for it.
func (c *Collector) AfterTick() {
	if c.due() && collecting.TryLock() {
		go func() {
			defer collecting.Unlock()
			runtime.GC()
		}()
	}
}

func (c *Collector) due() bool {
	metrics.Read(c.heap[:])
	cycles, allocated := c.heap[0].Value.Uint64(), c.heap[1].Value.Uint64()
	live, goal := c.heap[2].Value.Uint64(), c.heap[3].Value.Uint64()
	if cycles != c.cycles {
		c.cycles, c.allocatedBefore, c.pausesBefore = cycles, allocated, c.countPauses()
	}
	used, percent := allocated-c.allocatedBefore, (goal-min(live, goal))/100
	if used <= duePercent*percent || used >= latePercent*percent {
		return false
	}
	// A collection begins with a pause. If the runtime's is under way, ours would follow it for nothing.
	return c.countPauses() == c.pausesBefore
}

func (c *Collector) countPauses() (pauses uint64) {
	metrics.Read(c.pauses[:])
	for _, count := range c.pauses[0].Value.Float64Histogram().Counts {
		pauses += count
	}
	return pauses
}

// InBackground runs a piece of slow work. First it lets in a tick that is waiting for
// a core, and leaves all cores to a Collector, so that it is done by the next tick.
func InBackground(work func()) {
	runtime.Gosched()
	awaitCollection()
	OnOwnCore(work)
}

func awaitCollection() {
	collecting.RLock()
	defer collecting.RUnlock()
}
