package conn

import (
	"math"

	"mc47/internal/net/packet"
	"mc47/internal/prefetch"
)

// Share is the packets of one round that one goroutine serves. The zero value is empty.
type Share struct {
	packets []*Received
	inbox   *Inbox
	decoder packet.Decoder
}

// Deal begins a round: it hands each waiting packet to its connection's share, or
// with none throws it away. Each share is then served once, and Settle ends the round.
func (in *Inbox) Deal(shareOf func(*Conn) *Share) {
	in.beginRound()
	for i := range in.serving {
		r := &in.serving[i]
		share := shareOf(r.From)
		if share != nil {
			share.inbox = in
			share.packets = append(share.packets, r)
		}
	}
}

// Take is a whole round for a caller that is always ready.
func (in *Inbox) Take() (taken []Received) {
	var all Share
	in.Deal(func(*Conn) *Share { return &all })
	all.Serve(false, func(int) bool { return true }, func(_ int, r Received) { taken = append(taken, r) })
	in.Settle(false)
	return taken
}

// Serve hands over a tick's worth of packets, in order of arrival. That is all of
// them, unless the server is overloaded or ready reports false for a connection:
// the rest of its packets then wait. A stepped tick may last as long as it likes,
// and is never overloaded. A packet is valid until the next round. Its place counts
// the packets that Deal gave this share before it.
func (s *Share) Serve(stepped bool, ready func(place int) bool, handle func(place int, r Received)) {
	if len(s.packets) == 0 {
		return
	}
	in := s.inbox
	surplus := Surplus * len(s.packets) / len(in.serving)
	if stepped {
		surplus = math.MaxInt
	}
	for place, r := range s.packets {
		fetchPackets(s.packets[place:])
		turn := &r.From.turn
		if turn.round != in.round {
			turn.round, turn.served, turn.over = in.round, 0, false
		}
		extra := turn.served >= FairShare
		turn.over = turn.over || extra && surplus == 0 || !ready(place)
		if turn.over {
			r.left = true
			continue
		}
		if extra {
			surplus--
		}
		turn.served++
		if r.skimmed != nil {
			r.Packet, _ = s.decoder.Decode(packet.ClientPlay, r.skimmed) // Skim has found no fault
		}
		handle(place, *r)
	}
	clear(s.packets)
	s.packets = s.packets[:0]
}

// fetchPackets asks for the memory of the coming packets, which another core may have written.
func fetchPackets(coming []*Received) {
	const contentsLead, lead = 2, 4
	if len(coming) > lead {
		prefetch.List{prefetch.Of(coming[lead]), prefetch.OfPointee(coming[contentsLead].Packet)}.Fetch()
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

// Settle puts the packets that were left ahead of those that have come since. A stepped
// round throttles nobody, since whoever steps the game waits until all that was sent has been read.
func (in *Inbox) Settle(stepped bool) {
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
		if stepped {
			a.behind = 0
		}
		if a.resume != nil && (a.waiting == 0 || stepped) {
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
