// Package strict holds the checks that go beyond vanilla's. They know nothing of
// sessions and read no clock: time is the server's tick number.
//
// Pulling back an honest player is worse than missing a cheat. So no check
// predicts what a client does. Each bounds what it could have done, with any
// keys and with any of the packets that it may or may not have applied yet.
package strict

// Rules says which parts are on. The zero value is vanilla.
type Rules struct {
	SequenceNumbers bool // LagCompensation, CheckMoves and Reconciliation need them
	LagCompensation bool
	CheckMoves      bool
	CheckActions    bool
	MendTracker     bool
	Reconciliation  bool
}

// Fault is why something was refused. The zero value is no fault.
type Fault struct {
	Rule            Rule
	Measured, Limit float64
	Unit            string // of those two; empty if the rule has no numbers
}

// Found reports whether there is a fault.
func (f Fault) Found() bool { return f.Rule != "" }

// Rule is what a refused move or hit has broken. Its words are its label in logs and metrics.
type Rule string

// The rules. The first three are vanilla's own.
const (
	MovedTooQuickly Rule = "moved too quickly"
	MovedWrongly    Rule = "moved wrongly"
	MovedIntoBlock  Rule = "moved into a block"

	OutranChunks Rule = "outran the loading of chunks"
	TooManyMoves Rule = "moved too often"
	TooFewMoves  Rule = "hung in the air without moving"
	TooFast      Rule = "moved faster than any input allows"
	TooHigh      Rule = "rose or hovered"
	ThroughBlock Rule = "passed through a block"

	OutOfReach   Rule = "out of reach"
	NotAimed     Rule = "not aimed at the target"
	BehindBlock  Rule = "behind a block"
	AttackerDead Rule = "attacked while dead"
)
