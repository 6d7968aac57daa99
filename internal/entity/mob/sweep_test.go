package mob

import (
	"slices"
	"testing"
)

func TestSweepTriesEachPlotOnceAndKeepsUpWhileShort(t *testing.T) {
	for _, c := range []struct {
		name  string
		plots int
		due   []bool
		want  []int
	}{
		{"few players", 225, []bool{true, true, false, true}, []int{225, 225, 0, 225}},
		{"filled at once", 2000, []bool{true, false, false, false, true}, []int{900, 900, 200, 0, 900}},
		{"still short", 2000, []bool{true, true, true, true, true, false}, []int{900, 900, 200, 2000, 2000, 0}},
	} {
		var s sweep
		var got []int
		plots := make([]*plot, c.plots)
		for _, due := range c.due {
			got = append(got, len(s.next(plots, due)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: tried %v plots, want %v", c.name, got, c.want)
		}
	}
}
