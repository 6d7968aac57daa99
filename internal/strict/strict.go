// Package strict holds the checks that go beyond vanilla's. They know nothing of
// sessions and read no clock: time is the server's tick number.
//
// A move is judged by running the client's own physics, for each input that its
// packets allow and each state that it may have acknowledged. Pulling back an
// honest player is worse than missing a cheat, so small errors have a budget.
package strict

// Rules says which parts are on. The zero value is vanilla.
type Rules struct {
	SequenceNumbers bool // LagCompensation, CheckMoves and Reconciliation need them
	LagCompensation bool
	CheckMoves      bool
	CheckActions    bool
	MendTracker     bool
	Reconciliation  bool
	ReportOnly      bool // refusals are reported, and vanilla's rules decide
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

	IgnoredVelocity Rule = "ignored a velocity"
	NotSlowed       Rule = "was not slowed by sneaking or an item"
	TooLow          Rule = "fell too fast or hopped too low"
	Unexplained     Rule = "moved as no input does"

	OutOfReach   Rule = "out of reach"
	NotAimed     Rule = "not aimed at the target"
	BehindBlock  Rule = "behind a block"
	AttackerDead Rule = "attacked while dead"
	PutOff       Rule = "attacked while putting off a knockback"
)
