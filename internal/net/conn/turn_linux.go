//go:build linux && !portable

package conn

import (
	"maps"
	"slices"
	"time"
)

const (
	// With a crowd of sockets and time to spare, the tick's goroutine works the pumps itself.
	// That spares wake-ups, and all that a packet touches stays in one core's cache.
	crowdOfSockets = 64
	lightLoad      = 40 * time.Millisecond // of a tick and its sockets together
)

// turns is what the tick's goroutine keeps about the pumps.
type turns struct {
	borrowed []*pump // those that it works
	began    time.Time
	load     time.Duration // the highest of late
}

// BeginTick precedes a tick that the clock has made due. With a crowd it reads the
// sockets, and then nothing is written before EndTick.
func (in *Inbox) BeginTick() {
	t := &in.pumps.turns
	for _, p := range t.borrowed {
		p.readForTick()
	}
	t.began = time.Now()
}

// EndTick follows that tick's flush. Sockets may go unread until the next BeginTick, or LeaveTicks.
func (in *Inbox) EndTick() {
	t := &in.pumps.turns
	load := time.Since(t.began)
	for _, p := range t.borrowed {
		p.writeForTick()
	}
	var sockets int
	t.borrowed, sockets = in.pumps.list(t.borrowed[:0])
	for _, p := range t.borrowed {
		load += time.Duration(p.worked.Swap(0))
	}
	t.load = max(load, t.load-t.load/8)
	if sockets < crowdOfSockets || t.load > lightLoad {
		in.LeaveTicks()
	}
	for _, p := range t.borrowed {
		p.lent.Store(true)
	}
}

// LeaveTicks has sockets read as their bytes come, since no tick may follow.
func (in *Inbox) LeaveTicks() {
	t := &in.pumps.turns
	for _, p := range t.borrowed {
		if p.lent.Swap(false) {
			p.ring()
		}
	}
	t.borrowed = t.borrowed[:0]
}

// list appends the pumps, in an order that favours none, and counts their sockets.
func (ps *pumps) list(all []*pump) (_ []*pump, sockets int) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	for _, load := range ps.load {
		sockets += load
	}
	return slices.AppendSeq(all, maps.Keys(ps.load)), sockets
}

func (p *pump) readForTick() {
	p.beginWork()
	defer p.endWork()
	p.ticks++
	if len(p.sockets) > 0 {
		p.sweep()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answerComing = true
}

func (p *pump) writeForTick() {
	p.beginWork()
	defer p.endWork()
	p.write()
	if p.behind || p.closed > 0 {
		p.ring()
		return
	}
	p.setAlarm(p.nextLook())
}
