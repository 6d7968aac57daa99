package probe

import (
	"cmp"
	"errors"
	"slices"

	"mc47/internal/net/packet"
)

// A server's ticks are invisible, and ours say nothing about them. Two things
// in its packets do.
//
// Vanilla answers a request for statistics (C16, S37) in the tick that handles
// it, in order. A round is one request from each bot and all the answers, so
// after n rounds at least n-1 ticks have run since what was sent before them,
// and the packets of those ticks have arrived.
//
// S03 comes every 20 ticks with the world's age. It is coarser, and stands in
// for rounds on a server that does not answer.
const (
	timePeriod = 20 // ticks between S03s

	// promptly is the ticks allowed for what vanilla does in one or two.
	promptly = 8
	// settled is enough ticks for a tracker pass to reach its viewers.
	settled = 3
	// blindWait is the client ticks added to a wait on a server that offers neither.
	blindWait = 60
	// stuckWait is the client ticks after which a server that has stopped doing
	// what the waits go by ends the run.
	stuckWait = 600
)

// moment is a point in the run, by three counts.
type moment struct {
	rounds      int // begun
	worldTicks  int // as of the last S03
	clientTicks int
}

func (r *run) startRound() {
	bots := r.online()
	if slices.ContainsFunc(bots, func(b *bot) bool { return b.asking || !b.placed }) {
		return
	}
	r.now.rounds++
	for _, b := range bots {
		b.asking = true
		b.after = append(b.after, &packet.Request{Action: packet.RequestStatistics})
	}
}

// answers reports whether the server takes part in rounds. One S37 may be its own idea.
func (r *run) answers() bool { return r.walker.answers > 1 }

// passed reports whether the server has run some ticks since a moment.
func (r *run) passed(ticks int, since moment) bool {
	// The first S03 and the last round may straddle the moment and the present.
	byAge := r.now.worldTicks - since.worldTicks - timePeriod
	byRounds := r.now.rounds - since.rounds - 2
	waited := r.now.clientTicks - since.clientTicks
	switch {
	case r.answers():
		// The age shortens only long waits, as it says nothing of what the server has read.
		return byRounds >= ticks || ticks >= 2*timePeriod && byAge >= ticks+timePeriod && byRounds >= settled
	case r.now.worldTicks > 0:
		return byAge >= ticks && waited >= ticks
	}
	return waited >= ticks+blindWait
}

// await plays on until done holds, or until the server has had some ticks.
func (r *run) await(ticks int, done func() bool) bool { return r.awaitSince(r.now, ticks, done) }

func (r *run) awaitSince(since moment, ticks int, done func() bool) bool {
	for began := r.now; !done(); {
		if r.halted() || r.passed(ticks, since) {
			return false
		}
		r.tick()
		if r.now.clientTicks-began.clientTicks > ticks+stuckWait {
			r.fatal = cmp.Or(r.fatal, errors.New("the server has stopped ticking, or has stopped answering the bots"))
		}
	}
	return true
}

// pause plays on until the server has had some ticks.
func (r *run) pause(ticks int) { r.await(ticks, never) }

// settle lets the effects of the last tick arrive. No failure rests on it, so
// it does not wait for S03 where there are no rounds.
func (r *run) settle() {
	if r.answers() {
		r.pause(settled)
	} else {
		r.idle(promptly)
	}
}

func never() bool { return false }

// idle plays on for some of our own ticks.
func (r *run) idle(clientTicks int) {
	for range clientTicks {
		r.tick()
	}
}
