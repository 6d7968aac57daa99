package strict

import "mc47/internal/geom"

const (
	// maxCatchUp is the most ticks that a client runs in one frame.
	maxCatchUp = 10
	// backlogAnswers in one tick are old ones, and the moves behind them have yet to be
	// handled. An overloaded server handles no fewer.
	backlogAnswers = 4
	// maxArrears is how many ticks a client may be awake in the air while it sends under half of its moves.
	maxArrears = 40
	// maxBehind is by how many ticks its moves may trail both the clock and its own answers.
	maxBehind = 7
	// burstWorth is what each further move in one tick makes up for, which forgives frames that the network splits.
	burstWorth = 1.25
	// A client that is silent for stallTicks, or runs busyMoves in a tick or between two answers, is short of time.
	// mineflayer runs no more at once.
	stallTicks, busyMoves = 3, 4
	// So is one that answers slowFrame ticks at once. Jitter gives fewer, and those cannot add up to maxBehind.
	slowFrame = 6
	// calmTicks after that, it is held to the clock again.
	calmTicks = 100
)

// Pulse notices a client that is awake and moves too seldom, and so falls too slowly.
// A client that stalls sends nothing at all. The zero value is ready.
type Pulse struct {
	heard   bool // in this tick
	moves   int  // likewise
	early   bool // this tick took no time
	silence int  // ticks
	wary    int  // ticks left in which it counts as short of time
	applied int  // as of the last tick

	arrears       int     // ticks, of which a move makes up for two
	behindClock   float64 // a slower way up adds to this alone
	behindAnswers float64 // and a faster way down to this
	awake         int     // ticks in which it was heard while it was behind
}

// Hear notes a packet that only a running client sends.
func (p *Pulse) Hear() { p.heard = true }

// Move notes a tick of the client, and how many it has run since its last answer.
func (p *Pulse) Move(frame int) {
	p.moves++
	if frame == busyMoves { // only once, or withheld answers would be a stall without end
		p.wary = calmTicks
	}
}

// Overlook is for a tick that the server runs early, to catch up. The client's moves for it have come already.
func (p *Pulse) Overlook() { p.early = true }

// Excuse is for a player who is dead, asleep, riding, between worlds or waiting for ground.
func (p *Pulse) Excuse() { *p = Pulse{applied: p.applied, wary: p.wary} }

// EndTick judges a player at its last good position.
func (p *Pulse) EndTick(t *Terrain, pos geom.Vec, l *Licence) (f Fault) {
	if p.early {
		p.early = false
		return Fault{}
	}
	p.count(t.sequence)
	slow := p.awake > maxBehind && min(p.behindClock, p.behindAnswers) > maxBehind
	switch {
	case p.arrears == 0 && p.behindClock < 1:
	case t.bears(pos, l.Most()):
		p.Excuse()
	case slow:
		f = Fault{TooFewMoves, p.behindClock, maxBehind, "ticks without moves"}
	case p.arrears > maxArrears:
		f = Fault{TooFewMoves, float64(p.arrears), maxArrears, "ticks without moves"}
	}
	if f.Found() {
		p.arrears, p.behindClock, p.awake = min(p.arrears, maxArrears-maxBehind), 0, 0
	}
	return f
}

func (p *Pulse) count(s *Sequence) {
	answers, moves, heard := s.Applied()-p.applied, p.moves, p.heard
	p.applied, p.moves, p.heard = s.Applied(), 0, false
	if !heard {
		p.silence++
		return
	}
	ticks := min(p.silence+1, maxCatchUp)
	if answers >= backlogAnswers && moves == 0 && p.silence == 0 {
		ticks = 0
	}
	if !s.Answers() {
		answers = ticks
	}
	worth := float64(min(moves, 1)) + burstWorth*float64(max(moves-1, 0))
	// A starved client is not silent if its frame takes several ticks, but it answers only after that.
	slowFrames := s.Answers() && answers >= slowFrame
	if p.silence >= stallTicks || moves >= busyMoves || slowFrames {
		p.wary = calmTicks
	}
	p.silence, p.arrears, p.wary = 0, max(p.arrears+ticks-2*moves, 0), max(p.wary-1, 0)
	if p.wary > 0 && moves > 0 {
		p.arrears = 0
	}
	p.behindClock, p.behindAnswers = max(p.behindClock+float64(ticks)-worth, 0), max(p.behindAnswers+float64(answers)-worth, 0)
	p.awake += min(ticks, 1)
	if p.wary > 0 {
		p.behindClock = 0
	}
	if p.behindClock == 0 {
		p.awake = 0
	}
}
