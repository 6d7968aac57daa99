package play

import (
	"slices"
	"time"

	"mc47/internal/net/conn"
)

// work is what a player's packets make the server do. It is counted, never timed,
// so that the same packets always wait for the same ticks.
type work struct {
	time     time.Duration // by the prices in price.go
	shown    int           // bytes of items' tags that others may be sent
	entities int           // made
	blocks   int           // travelled, which asks for chunks
	tried    int           // ticks of its client, simulated in the search for the inputs of its moves
}

// A player may ask for a burst of work at once, and then for a share each tick.
// Its packets wait for as long as it is over the burst in any respect.
var (
	workBurst   = work{time: 8 * time.Millisecond, shown: 1 << 20, entities: 1024, blocks: 2048, tried: 2400}
	workPerTick = work{time: time.Millisecond, shown: 16 << 10, entities: 2, blocks: 16, tried: 2400}

	// What an action sets off may have been prepared by somebody else, as a chest
	// full of books is. So one action alone never makes a player wait.
	maxAftermath = work{time: 6 * time.Millisecond, shown: 512 << 10, entities: 256, blocks: 64}
)

// crowdedTick is the work of all players together after which a tick in real time
// serves only those who are within their share.
const crowdedTick = 10 * time.Millisecond

func (w work) plus(more work) work {
	return work{w.time + more.time, w.shown + more.shown, w.entities + more.entities, w.blocks + more.blocks, w.tried + more.tried}
}

// less stops at nothing.
func (w work) less(done work) work {
	return work{
		max(w.time-done.time, 0), max(w.shown-done.shown, 0), max(w.entities-done.entities, 0), max(w.blocks-done.blocks, 0), max(w.tried-done.tried, 0),
	}
}

func (w work) atMost(limit work) work { return w.less(w.less(limit)) }

func (w work) within(limit work) bool { return w.less(limit) == work{} }

// duration includes the search. That has a share of its own, since one who lags has to catch up even where each move is costly.
func (w work) duration() time.Duration { return w.time + times(w.tried, perTickTried) }

// meter counts the work that packets cause.
type meter struct {
	aftermath work          // of the packet in hand
	thisTick  time.Duration // of all packets
}

// inbox is a realm's share of a tick's packets.
type inbox struct {
	conn.Share
	senders []*Session // of each packet
}

// dealPackets gives each realm what its players have sent.
func (g *Game) dealPackets() {
	for _, s := range g.sessions {
		s.gone = s.conn.Closed()
		s.debt, s.searched = s.debt.less(workPerTick), false
	}
	g.lobby.Inbox.Deal(func(c *conn.Conn) *conn.Share {
		s := g.byConn[c]
		if s == nil {
			return nil
		}
		inbox := &s.Realm().inbox
		inbox.senders = append(inbox.senders, s)
		return &inbox.Share
	})
}

func (r *Realm) handlePackets() {
	r.meter.thisTick = 0
	r.inbox.Serve(r.Game.stepped, r.hasBudget, r.handleReceived)
	r.inbox.senders = slices.Delete(r.inbox.senders, 0, len(r.inbox.senders))
}

// hasBudget gives a realm its players' part of a crowded tick.
func (r *Realm) hasBudget(place int) bool {
	g := r.Game
	crowded := !g.stepped && times(len(g.sessions), r.meter.thisTick) > times(len(r.sessions), crowdedTick)
	s := r.inbox.senders[place]
	debt := s.debt
	if !s.searched && !crowded { // so one move a tick never waits for an earlier one
		debt.tried = 0
	}
	return debt.within(workBurst) && (!crowded || debt.duration() < workPerTick.time)
}

func (r *Realm) handleReceived(place int, received conn.Received) {
	fetchForMoves(r.inbox.senders[place:])
	s := r.inbox.senders[place]
	if s.kicked {
		return
	}
	s.gone = false // its last packets get a whole tick
	cost := work{time: s.priceOf(received)}
	before := s.beginAftermath()
	began := r.Timings.Begin()
	s.handle(received)
	s.listen()
	if r.Timings != nil {
		r.Timings.EndEntity(began, s.Player.Kind.Name, s.zone.World.Dimension.Name, s.Player.Pos.Chunk())
	}
	r.charge(s, cost.plus(s.aftermathOf(received.Packet, before)))
}

func (r *Realm) charge(s *Session, cost work) {
	s.debt, s.searched = s.debt.plus(cost), s.searched || cost.tried > 0
	r.meter.thisTick += cost.duration()
}
