package conn

import (
	"math"

	"mc47/internal/net/packet"
)

// Serve hands over a tick's worth of packets, in order of arrival. That is all of
// them, unless the server is overloaded or ready reports false for a connection:
// the rest of its packets then wait. A packet is valid until the next call.
func (in *Inbox) Serve(ready func(*Conn) bool, handle func(Received)) {
	in.serve(Surplus, ready, handle)
	in.settle(true)
}

// ServeStepped is Serve for a tick that may last as long as it likes. It throttles
// nobody, since whoever steps the game waits until all that was sent has been read.
func (in *Inbox) ServeStepped(ready func(*Conn) bool, handle func(Received)) {
	in.serve(math.MaxInt, ready, handle)
	in.settle(false)
}

// Take is Serve for a caller that is always ready.
func (in *Inbox) Take() (taken []Received) {
	in.Serve(func(*Conn) bool { return true }, func(r Received) { taken = append(taken, r) })
	return taken
}

func (in *Inbox) serve(surplus int, ready func(*Conn) bool, handle func(Received)) {
	in.beginRound()
	for i := range in.serving {
		r := &in.serving[i]
		turn := &r.From.turn
		if turn.round != in.round {
			turn.round, turn.served, turn.over = in.round, 0, false
		}
		extra := turn.served >= FairShare
		turn.over = turn.over || extra && surplus == 0 || !ready(r.From)
		if turn.over {
			r.left = true
			continue
		}
		if extra {
			surplus--
		}
		turn.served++
		if r.skimmed != nil {
			r.Packet, _ = in.decoder.Decode(packet.ClientPlay, r.skimmed) // Skim has found no fault
		}
		handle(*r)
	}
}

// turn is how a connection fares in a round. Only whoever serves the inbox uses it.
type turn struct {
	round, served int
	over          bool // its other packets wait
}

func (in *Inbox) beginRound() {
	for _, r := range in.serving {
		if !r.left {
			packet.Recycle(r.Packet)
		}
	}
	clear(in.serving)
	in.mu.Lock()
	defer in.mu.Unlock()
	in.round++
	in.serving, in.waiting = in.waiting, in.serving[:0]
}

// settle puts the packets that were left ahead of those that have come since.
func (in *Inbox) settle(mayThrottle bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	next := in.spare[:0]
	for _, r := range in.serving {
		a := &r.From.account
		// The leftovers of a closed connection go, or reconnecting could pile them up.
		if r.left && !r.From.Closed() {
			r.left = false
			next = append(next, r)
			a.fallBehind(in.round)
		} else {
			a.waiting--
			a.waitingBytes -= r.Size
		}
		if !mayThrottle {
			a.behind = 0
		}
		if a.resume != nil && (a.waiting == 0 || !mayThrottle) {
			r.From.paused.Store(false)
			a.resume()
			a.resume, a.resumed = nil, true
		}
	}
	if len(next) > 0 {
		next = append(next, in.waiting...)
		clear(in.waiting)
		in.waiting, in.spare = next, in.waiting
	}
}

func (a *account) fallBehind(round int) {
	if a.leftIn < round-1 && !a.throttled() {
		a.behind = 0
	}
	if a.leftIn < round {
		a.leftIn = round
		a.behind++
	}
}
