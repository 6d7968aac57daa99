package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"time"

	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// deeds counts what happened to the bots.
type deeds struct {
	ticks, rollbacks, unmatched         int
	attacks, knockbacks, placed, deaths int

	// After a stall a server shows only the newest positions, so latency misses it.
	longestGap time.Duration // between two moves that a probe saw
}

// arrival is the end of a login.
type arrival struct {
	bot  *bot
	link *link
	err  error
}

// swarm is the bots of a run. Apart from their logins, one goroutine drives them all.
type swarm struct {
	Options
	pacer
	console  *child        // nil if the server is not ours
	sessions *mockSessions // nil in offline mode
	layout   layout
	built    map[int]bool // by group: its homestead has been ordered
	origin   geom.Vec     // the middle of the chunk in which the first bot spawned

	bots     []*bot
	probes   []*probe
	byEntity map[packet.EntityID]*bot
	inStage  [stages]int
	tag      string // makes the names new, so that no bot has a saved position
	born     int
	dialled  int // of bots
	arrivals chan arrival
	logins   sync.WaitGroup

	buffers *buffers
	skimmer skimmer
	packets packets

	measuring        bool
	deeds            deeds
	latencies, joins histogram
	everJoined       bool
	lost             int
	firstLoss        error
}

func newSwarm(o Options, console *child, sessions *mockSessions) *swarm {
	s := &swarm{
		Options: o, console: console, sessions: sessions, layout: newLayout(o), built: map[int]bool{},
		byEntity: map[packet.EntityID]*bot{}, arrivals: make(chan arrival, o.Bots), tag: fmt.Sprintf("b%05x_", rand.N(1<<20)),
		buffers: newBuffers(), latencies: newHistogram(), joins: newHistogram(),
	}
	for i := range o.Bots {
		s.bots = append(s.bots, s.newBot(i/s.layout.groupSize))
	}
	probes := min(probeCount, o.Bots)
	for i := range probes {
		b := s.bots[(2*i+1)*o.Bots/(2*probes)]
		b.sight, b.probe = sight{}, &probe{bot: b}
		s.probes = append(s.probes, b.probe)
	}
	s.pacer = newPacer()
	return s
}

func (s *swarm) newBot(group int) *bot {
	const seed = 47
	b := &bot{swarm: s, name: s.tag + strconv.Itoa(s.born), group: group, rand: rand.New(rand.NewPCG(seed, uint64(s.born)))}
	s.born++
	s.inStage[unborn]++
	b.ticks = b.rand.IntN(headCycle * roundTicks)
	b.pickWaypoint()
	if s.Scene.hasFights() {
		b.sight = sight{}
	}
	return b
}

func (s *swarm) dial(ctx context.Context, b *bot) {
	b.dialled = s.clock()
	b.reach(loggingIn)
	var account *dial.Account
	if s.sessions != nil {
		account = s.sessions.account(b.name)
	}
	s.logins.Go(func() {
		l, err := logIn(ctx, s.Addr, b.name, account)
		s.arrivals <- arrival{b, l, err}
	})
}

func (s *swarm) admitArrivals() {
	for len(s.arrivals) > 0 {
		if a := <-s.arrivals; a.err != nil {
			s.lose(a.bot, a.err)
		} else {
			a.bot.begin(a.link)
		}
	}
}

func (s *swarm) joined(b *bot) {
	s.joins.add(s.clock() - b.dialled)
	if !s.everJoined {
		s.everJoined, s.origin = true, b.player.Pos.Chunk().Block(8, 0, 8).Corner()
	}
}

func (s *swarm) lose(b *bot, why error) {
	b.leave()
	s.lost++
	if s.firstLoss == nil {
		s.firstLoss = why
	}
}

// disband needs the context of the logins to have ended.
func (s *swarm) disband() {
	s.logins.Wait()
	s.admitArrivals()
	for _, b := range s.bots {
		b.leave()
	}
}

// playSlot waits for the next slot, and serves the bots that are due in it.
func (s *swarm) playSlot(ctx context.Context) {
	slot := s.nextSlot()
	for ; s.dialled < len(s.bots) && float64(s.dialled) <= s.clock().Seconds()*s.Rate; s.dialled++ {
		s.dial(ctx, s.bots[s.dialled])
	}
	s.admitArrivals()
	for i := slot; i < len(s.bots); i += slotsPerTick {
		s.bots[i].serve(true)
	}
	for _, p := range s.probes {
		p.serve(false)
	}
	if s.Scene == Join { // here the wait is the result, so it is timed finely
		for _, b := range s.bots[:s.dialled] {
			if b.stage == loading {
				b.serve(false)
			}
		}
	}
}

// deserted reports whether no bot is left, or every one that has tried was turned away.
func (s *swarm) deserted() bool {
	gone := s.inStage[dropped]
	return gone == len(s.bots) || !s.everJoined && gone > 0 && gone == s.dialled
}

// until plays whole ticks until done holds, and reports whether it came to
// that. It gives up after the limit, with the context, or when no bot is left.
func (s *swarm) until(ctx context.Context, limit time.Duration, done func() bool) bool {
	for end := s.clock() + limit; s.clock() < end && ctx.Err() == nil && !s.deserted(); {
		for range slotsPerTick {
			s.playSlot(ctx)
		}
		if done() {
			return true
		}
	}
	return false
}
