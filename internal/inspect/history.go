package inspect

import (
	"cmp"
	"slices"
	"sync"
)

const (
	maxKept     = 300  // events of each kind
	maxKeptEach = 20   // of those from one player, so that nobody can push out the others'
	maxTallies  = 1000 // players who are counted
)

// history keeps recent rollbacks and refused hits, whether or not a page is open.
// Once it is full it allocates nothing.
type history struct {
	mu                 sync.Mutex
	rollbacks, refused recent
	tallies            map[string]*tally
	latest             int64 // the id of the newest event
}

// tally counts a player's events since the server started.
type tally struct {
	Name      string `json:"name"`
	Rollbacks int    `json:"rollbacks"`
	Refused   int    `json:"refused"`
	Time      int64  `json:"time"` // of the last one, in Unix milliseconds
	latest    int64
}

// recent is events of one kind, oldest first.
type recent []*event

func (h *history) keep(e event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tallyOf(e.who)
	t.Time, t.latest, h.latest = e.time, e.id, e.id
	if e.kind == kindRollback {
		t.Rollbacks++
		h.rollbacks.add(e)
	} else {
		t.Refused++
		h.refused.add(e)
	}
}

// tallyOf makes room, if it must, by forgetting the player whose last event is the oldest.
func (h *history) tallyOf(name string) *tally {
	known := h.tallies[name]
	if known != nil {
		return known
	}
	var spare *tally
	if len(h.tallies) < maxTallies {
		spare = new(tally)
	} else {
		spare = h.stalest()
		delete(h.tallies, spare.Name)
	}
	*spare = tally{Name: name}
	h.tallies[name] = spare
	return spare
}

func (h *history) stalest() (stalest *tally) {
	for _, t := range h.tallies {
		if stalest == nil || t.latest < stalest.latest {
			stalest = t
		}
	}
	return stalest
}

func (r *recent) add(e event) {
	own, oldestOwn := 0, 0
	for i, kept := range slices.Backward(*r) {
		if kept.who == e.who {
			own, oldestOwn = own+1, i
		}
	}
	var place *event
	switch {
	case own == maxKeptEach:
		place = r.take(oldestOwn)
	case len(*r) == maxKept:
		place = r.take(0)
	default:
		place = new(event)
	}
	*place = e
	*r = append(*r, place)
}

func (r *recent) take(i int) *event {
	taken := (*r)[i]
	*r = slices.Delete(*r, i, i+1)
	return taken
}

func (h *history) newest() int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.latest
}

// report is a copy of the history.
type report struct {
	Events  []event `json:"events"`  // oldest first
	Players []tally `json:"players"` // those with the most events first
}

func (h *history) report() report {
	r := h.copy()
	slices.SortFunc(r.Events, func(a, b event) int { return cmp.Compare(a.id, b.id) })
	slices.SortFunc(r.Players, func(a, b tally) int {
		return cmp.Or(cmp.Compare(b.Rollbacks+b.Refused, a.Rollbacks+a.Refused), cmp.Compare(a.Name, b.Name))
	})
	return r
}

// copy does the least that it can, since the game may be waiting for the lock.
func (h *history) copy() report {
	r := report{Events: make([]event, 0, 2*maxKept), Players: make([]tally, 0, maxTallies)}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, e := range slices.Concat(h.rollbacks, h.refused) {
		r.Events = append(r.Events, *e)
	}
	for _, t := range h.tallies {
		r.Players = append(r.Players, *t)
	}
	return r
}
