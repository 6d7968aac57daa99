package strict

import "mc47/internal/geom"

const (
	// maxCatchUp is the most ticks that a client runs in one frame.
	maxCatchUp = 10
	// A move makes up for two ticks, which forgives frames that the network splits.
	ticksPerMove = 2
	// backlogAnswers in one tick are old ones, and the moves behind them have yet to be
	// handled. An overloaded server handles no fewer.
	backlogAnswers = 4
	// maxArrears is how many ticks a client may be awake in the air without moves.
	maxArrears = 40
	// dunningTicks is the time to the next fault, for a client that stays so.
	dunningTicks = 5
)

// Pulse notices a client that is awake and does not move, and so does not fall.
// A client that stalls sends nothing at all. The zero value is ready.
type Pulse struct {
	heard   bool // in this tick
	silence int  // ticks
	arrears int  // ticks
	applied int  // as of the last tick
}

// Hear notes a packet that only a running client sends.
func (p *Pulse) Hear() {
	if !p.heard {
		p.arrears += min(p.silence+1, maxCatchUp)
	}
	p.heard, p.silence = true, 0
}

// Move notes a tick of the client.
func (p *Pulse) Move() { p.arrears = max(p.arrears-ticksPerMove, 0) }

// Excuse is for a player who is dead, asleep or riding.
func (p *Pulse) Excuse() { p.arrears = 0 }

// EndTick judges a player at its last good position.
func (p *Pulse) EndTick(t *Terrain, pos geom.Vec, l *Licence) (f Fault) {
	if !p.heard {
		p.silence++
	}
	applied := t.sequence.Applied()
	if applied-p.applied >= backlogAnswers {
		p.arrears = max(p.arrears-1, 0)
	}
	p.heard, p.applied = false, applied
	switch {
	case p.arrears == 0:
	case t.bears(spot{pos, unreported}, l.Most()):
		p.arrears = 0
	case p.arrears > maxArrears:
		f = Fault{TooFewMoves, float64(p.arrears), maxArrears, "ticks without moves"}
		p.arrears = maxArrears + 1 - dunningTicks
	}
	return f
}
