package bench

import (
	"time"

	"mc47/internal/net/packet"
)

const (
	probeCount  = 4
	trailLength = 512 // 25 seconds of moves
	matchSlack  = 2   // in 1/32 block: rounding, well under a step of 7
	calmDelay   = 500 * time.Millisecond
	timePeriod  = 20 // vanilla's ticks between two S03
)

// trail is a ring of the positions that a bot sent, with their times.
type trail struct {
	count int
	steps [trailLength]step
}

type step struct {
	x, z int32
	sent time.Duration
}

func (t *trail) add(pos packet.Fixed, now time.Duration) {
	t.steps[t.count%trailLength] = step{pos.X, pos.Z, now}
	t.count++
}

// sentAt finds when the bot last sent a position.
func (t *trail) sentAt(pos packet.Fixed) (time.Duration, bool) {
	for i := t.count - 1; i >= max(t.count-trailLength, 0); i-- {
		if s := &t.steps[i%trailLength]; max(s.x-pos.X, pos.X-s.x, s.z-pos.Z, pos.Z-s.z) <= matchSlack {
			return s.sent, true
		}
	}
	return 0, false
}

// timeMark is an S03: the server's tick count, and when it came.
type timeMark struct {
	tick int64
	came time.Duration
}

// probe is a bot that is read in every slot, to time the server's ticks and the others' moves.
type probe struct {
	*bot
	lastMove  time.Duration // when it last saw anyone move
	lastDelay time.Duration
	from, to  timeMark // the last before the window if there is one, and the latest
	period    int64    // ticks between the latest two
}

func (p *probe) noteTime(age int64) {
	s := p.swarm
	if s.TimePeriod > 0 {
		age = p.to.tick + int64(s.TimePeriod)
	}
	if p.to.came != 0 {
		p.period = age - p.to.tick
	}
	p.to = (timeMark{age, s.clock()})
	if !s.measuring || p.from.came == 0 {
		p.from = p.to
	}
}

// timed returns the server's ticks in the window, and how long they took. That includes
// the wait for an S03 that is overdue, or a server that froze would keep its rate.
func (p *probe) timed() (ticks int64, span time.Duration) {
	end := p.to.came
	if p.playing() && end != 0 {
		end = max(end, p.swarm.clock()-time.Duration(max(p.period, timePeriod))*tickLength)
	}
	return p.to.tick - p.from.tick, end - p.from.came
}

func (p *probe) noteMove(t *track) {
	s := p.swarm
	mover := s.byEntity[t.entity]
	if mover == nil {
		return
	}
	now := s.clock()
	if p.lastMove != 0 {
		s.deeds.longestGap = max(s.deeds.longestGap, now-p.lastMove)
	}
	p.lastMove = now
	sent, matched := mover.trail.sentAt(t.wire)
	t.adrift = t.adrift || !matched
	if t.adrift {
		s.deeds.unmatched++
		return
	}
	p.lastDelay = now - sent
	s.latencies.add(p.lastDelay)
}

// calm reports whether the server has caught up, as far as this probe can tell.
func (p *probe) calm() bool {
	return !p.playing() || len(p.sight) == 0 || max(p.lastDelay, p.swarm.clock()-p.lastMove) <= calmDelay
}

// missing counts the group mates that the probe should see, and does not.
func (p *probe) missing() (n int) {
	if p.swarm.Scene == Practice { // the plugin has chosen the pairs
		return max(0, 1-len(p.sight))
	}
	for _, b := range p.swarm.bots {
		if p.playing() && b != p.bot && b.group == p.group && b.stage == stationed && p.sight[b.entity] == nil {
			n++
		}
	}
	return n
}
