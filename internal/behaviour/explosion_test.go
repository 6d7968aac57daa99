package behaviour_test

import (
	"fmt"
	"testing"

	"mc47/internal/servertest"
)

// BenchmarkHeapOfTNT times the tick in which a heap on one spot explodes. The
// time for each should not grow with the heap.
func BenchmarkHeapOfTNT(b *testing.B) {
	for _, size := range []int{200, 2000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			e := servertest.Start(b)
			for b.Loop() {
				b.StopTimer()
				for range size {
					e.Command("summon PrimedTnt 0 4 0 {Fuse:0}")
				}
				b.StartTimer()
				e.Tick()
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/TNT")
		})
	}
}
