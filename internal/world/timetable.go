package world

import (
	"slices"

	"mc47/internal/prefetch"
)

// timetable files the scheduled ticks by the age at which they are due. A heap would
// cost each of them a cache miss for each of its levels.
type timetable struct {
	reached int64        // the world's age at the last take
	ready   []*scheduled // due by then
	later   map[int64][]*scheduled
	spare   [][]*scheduled // to use again, so that a clock allocates nothing
}

func newTimetable(age int64) timetable {
	return timetable{reached: age, later: map[int64][]*scheduled{}}
}

func (t *timetable) add(tick *scheduled) {
	if tick.due <= t.reached {
		t.ready = append(t.ready, tick)
		return
	}
	list, last := t.later[tick.due], len(t.spare)-1
	if list == nil && last >= 0 {
		list, t.spare = t.spare[last], t.spare[:last]
	}
	t.later[tick.due] = append(list, tick)
}

// take visits and forgets those that are due by some age, earliest first. The visitor may add none.
func (t *timetable) take(age int64, visit func(*scheduled)) {
	t.reach(age)
	for _, tick := range t.ready {
		prefetch.Of(tick).Fetch()
	}
	slices.SortFunc(t.ready, compareTicks)
	for _, tick := range t.ready {
		tick.chunk.prefetchTicks()
	}
	for _, tick := range t.ready {
		visit(tick)
	}
	t.ready = slices.Delete(t.ready, 0, len(t.ready))
}

// reach makes ready all that are due by some age. A deserted dimension may have missed days of ticks.
func (t *timetable) reach(age int64) {
	if age == t.reached+1 {
		t.makeReady(age)
	} else {
		for due := range t.later {
			if due <= age {
				t.makeReady(due)
			}
		}
	}
	t.reached = age
}

func (t *timetable) makeReady(due int64) {
	list := t.later[due]
	if list != nil {
		delete(t.later, due)
		t.ready = append(t.ready, list...)
		t.spare = append(t.spare, slices.Delete(list, 0, len(list)))
	}
}
