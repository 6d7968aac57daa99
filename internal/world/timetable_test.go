package world

import (
	"slices"
	"testing"
)

// A deserted dimension is not ticked, while its age goes on.
func TestTimetableCrossesALongAbsenceAtOnce(t *testing.T) {
	const back = 1 << 50
	table := newTimetable(10)
	for order, due := range []int64{back + 1, back, 12, -5, back - 1, 12, 2 * back} {
		table.add(&scheduled{due: due, order: order})
	}
	for _, step := range []struct {
		age  int64
		want []int
	}{{back, []int{3, 2, 5, 4, 1}}, {back + 1, []int{0}}, {back + 2, nil}, {2 * back, []int{6}}} {
		var got []int
		table.take(step.age, func(tick *scheduled) { got = append(got, tick.order) })
		if !slices.Equal(got, step.want) {
			t.Errorf("at age %d it took %v, want %v", step.age, got, step.want)
		}
	}
}
