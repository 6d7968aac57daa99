package bench

import "time"

const (
	bucketWidth = 100 * time.Microsecond
	longestKept = time.Minute
)

// histogram counts durations in bounded memory, however long a run is.
type histogram struct {
	buckets []int32 // a duration is rounded up to its bucket
	count   int
}

func newHistogram() histogram { return histogram{buckets: make([]int32, longestKept/bucketWidth+1)} }

func (h *histogram) add(d time.Duration) {
	h.buckets[(max(0, min(d, longestKept))+bucketWidth-1)/bucketWidth]++
	h.count++
}

func (h *histogram) reset() {
	clear(h.buckets)
	h.count = 0
}

// percentile is by nearest rank, in milliseconds.
func (h *histogram) percentile(p int) Figure {
	rank := (h.count*p + 99) / 100
	for i, n := range h.buckets {
		rank -= int(n)
		if rank <= 0 && n > 0 {
			return Figure(time.Duration(i)*bucketWidth) / Figure(time.Millisecond)
		}
	}
	return unknown
}
