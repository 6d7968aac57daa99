package strict

import (
	"math"
	"slices"
)

// The caps on answers, in ticks.
const (
	// MaxLateness is how late the answers of a client that keeps moving may be.
	MaxLateness = 200
	// patience is for how many ticks it may move with later ones: after a stall,
	// they catch up only a round trip after its moves.
	patience = 20
	// MaxStall is as long as a connection may be silent.
	MaxStall = 600
)

// botPatience is in how many moves a bot that never answers has to apply a packet.
const botPatience = 16

// Mark counts the sequence numbers that one client has been sent.
type Mark int

// Action is the mark as S32 carries it. Real clicks count up from 1, so it is negative.
func (m Mark) Action() int16 { return int16(m&math.MaxInt16) + math.MinInt16 }

// Sequence knows how far a client has read. The client answers a rejected S32 for
// window 0 in order with its other packets, so all that it sends after an answer
// was sent with everything before that S32 applied.
type Sequence struct {
	last     Mark
	waiting  []stamp // oldest first
	passed   Mark    // answered, or given up on
	applied  int
	answers  bool
	lateness int // ticks in which the client moved while its answers were overdue
	frame    int // moves since the last answer
}

type stamp struct {
	mark  Mark
	tick  int
	frame int // as it stood then
}

// NewSequence starts for a client that joins after a tick.
func NewSequence(tick int) Sequence { return Sequence{applied: tick} }

// Next returns a mark to send now, when all packets of a tick have been sent.
func (s *Sequence) Next(tick int) Mark {
	s.last++
	s.waiting = append(s.waiting, stamp{s.last, tick, s.frame})
	return s.last
}

// Answer takes the action number of a C0F for window 0.
func (s *Sequence) Answer(action int16) {
	i := slices.IndexFunc(s.waiting, func(w stamp) bool { return w.mark.Action() == action })
	if i >= 0 {
		s.answers, s.frame = true, 0
		s.pass(i + 1)
	}
}

// Move counts a tick of the client.
func (s *Sequence) Move() {
	s.frame++
	if !s.answers {
		s.giveUp(func(w stamp) bool { return s.frame-w.frame > botPatience })
	}
}

// Frame counts the moves since the last answer. A client answers between its frames, so these
// are the ticks of whole frames, however the network has split or joined them.
func (s *Sequence) Frame() int { return s.frame }

func (s *Sequence) pass(count int) {
	if count > 0 {
		newest := s.waiting[count-1]
		s.passed, s.applied = newest.mark, newest.tick
		s.waiting = slices.Delete(s.waiting, 0, count)
	}
}

// EndTick stops waiting for answers that are too late: those packets count as applied.
func (s *Sequence) EndTick(now int, moved bool) {
	if now-s.applied <= MaxLateness {
		s.lateness = 0
	} else if moved {
		s.lateness++
	}
	oldest := now - MaxStall
	if moved && s.lateness > patience {
		oldest = now - MaxLateness
	}
	s.giveUp(func(w stamp) bool { return w.tick <= oldest })
}

// giveUp passes the oldest marks, as far as they are overdue.
func (s *Sequence) giveUp(overdue func(stamp) bool) {
	count := 0
	for count < len(s.waiting) && overdue(s.waiting[count]) {
		count++
	}
	s.pass(count)
}

// Applied is the last tick whose packets the client has applied in full. It may
// have applied later ones.
func (s *Sequence) Applied() int { return s.applied }

// Reached reports whether the client has read as far as a mark.
func (s *Sequence) Reached(m Mark) bool { return s.passed >= m }

// Answers reports whether the client has ever answered. Simple bots do not.
func (s *Sequence) Answers() bool { return s.answers }
