package plugin

import (
	"cmp"
	"container/heap"
	"fmt"
	"runtime/debug"

	"mc47/internal/play"
)

// timer is a plugin's function that waits for a tick.
type timer struct {
	due, period int    // period is 0 for one that runs once
	made        madeAt // decides among those of one tick
	index       int    // in the heap
	scope       *Scope
	run, off    func()
}

// madeAt is the order of making. All that are made while realms tick side by side have one
// moment, and go by their instances, so that it does not matter which goroutine came first.
type madeAt struct{ moment, instance, number int }

func (a madeAt) compare(b madeAt) int {
	return cmp.Or(cmp.Compare(a.moment, b.moment), cmp.Compare(a.instance, b.instance), cmp.Compare(a.number, b.number))
}

// timers is a heap, the next one first.
type timers []*timer

func (t timers) Len() int { return len(t) }

func (t timers) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(t[i].due, t[j].due), t[i].made.compare(t[j].made)) < 0
}

func (t timers) Swap(i, j int) {
	t[i], t[j] = t[j], t[i]
	t[i].index, t[j].index = i, j
}

func (t *timers) Push(added any) {
	added.(*timer).index = len(*t)
	*t = append(*t, added.(*timer))
}

func (t *timers) Pop() any {
	last := len(*t) - 1
	popped := (*t)[last]
	(*t)[last] = nil
	*t = (*t)[:last]
	return popped
}

// Schedule runs code some ticks from now, but no sooner than the next, and then once a period unless that is 0.
func (s *Scope) Schedule(delay, period int, code func()) (off func()) {
	const longest = 1 << 30 // so that no sum overflows
	h := s.Host
	t := &timer{due: h.Game.Ticks() + min(max(delay, 1), longest), period: min(period, longest), scope: s, run: code}
	h.addTimer(t)
	t.off = s.Track(func() { h.removeTimer(t) })
	return t.off
}

func (h *Host) addTimer(t *timer) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.timersMade++
	if h.Game.Apart() {
		t.made = madeAt{h.moment, t.scope.instance.number, h.timersMade}
	} else {
		t.made = madeAt{moment: h.moment + 1}
		h.moment += 2
	}
	heap.Push(&h.timers, t)
}

func (h *Host) removeTimer(t *timer) {
	h.mu.Lock()
	defer h.mu.Unlock()
	heap.Remove(&h.timers, t.index)
}

// Async runs work on a goroutine of its own, since it may block for long. Then follows
// at the start of a later tick, unless work has failed or the scope has closed.
func (s *Scope) Async(work, then func()) {
	var failure error
	s.Host.jobs.Await(func() {
		defer func() {
			cause := recover()
			if cause != nil {
				failure = fmt.Errorf("%v\n%s", cause, debug.Stack())
			}
		}()
		work()
	}, func() {
		switch {
		case failure != nil:
			s.Guard("work off the tick", func() { panic(Thrown{failure}) })
		case !s.closed && then != nil:
			s.Guard("what follows work off the tick", then)
		}
	})
}

// endPhase runs what is due before any realm ticks, where players can be moved and arenas dropped at once.
func (h *Host) endPhase(phase *play.Phase) {
	if *phase != play.PhaseLoading {
		return
	}
	h.moment++
	if h.Game.Main().Jobs.Patient() {
		h.jobs.Finish()
	} else {
		h.jobs.Adopt()
	}
	for len(h.timers) > 0 && h.timers[0].due <= h.Game.Ticks() {
		t := h.timers[0]
		if t.period == 0 {
			t.off()
		} else {
			t.due += t.period
			heap.Fix(&h.timers, 0)
		}
		t.scope.Guard("a timer", t.run)
	}
}
