package strict

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

// maxGuesses bounds the states that are kept from one move to the next.
const maxGuesses = 8

// guess is one state that a client may be in. Moves that look alike can leave different ones.
type guess struct {
	physics.Player
	posBlur, motionBlur blur // after moves that were not reported

	pushes  int // applied, of all that were sent
	hung    int // unreported moves in a row, in a free fall
	knocked int // moves left in which a push still carries it
}

// blur is by how much a vector may be off.
type blur struct{ flat, height float64 }

func (b blur) plus(o blur) blur { return blur{b.flat + o.flat, b.height + o.height} }

// excess is by how much an error goes beyond the blur.
func (b blur) excess(e geom.Vec) float64 {
	return max(flatLen(e)-b.flat, 0) + max(math.Abs(e.Y)-b.height, 0)
}

func flatLen(v geom.Vec) float64 { return math.Sqrt(v.FlatLenSq()) }

func (g *guess) blurred() bool { return g.posBlur != blur{} || g.motionBlur != blur{} }

// like reports whether two guesses would move alike.
func (g *guess) like(o *guess) bool {
	const same = 1e-3
	return g.Motion.DistSq(o.Motion) < same*same && g.Pos.DistSq(o.Pos) < same*same && g.pushes == o.pushes &&
		g.OnGround == o.OnGround && g.InWeb == o.InWeb && g.Flying == o.Flying &&
		math.Abs(g.motionBlur.flat-o.motionBlur.flat)+math.Abs(g.motionBlur.height-o.motionBlur.height) < same
}

// spanHeight blurs the vertical motion so that it covers a range.
func (g *guess) spanHeight(lowest, highest float64) {
	g.Motion.Y, g.motionBlur.height = (lowest+highest)/2, (highest-lowest)/2
}

// push is an S12, which replaces the motion, or an explosion, which adds to it.
type push struct {
	tick   int
	motion geom.Vec
	adds   bool
}

// flightMoves is how long a push counts as carrying a player.
const flightMoves = 8

func (g *guess) apply(p *push) {
	g.pushes, g.knocked = g.pushes+1, flightMoves
	if p.adds {
		g.Motion = g.Motion.Add(p.motion)
	} else {
		g.Motion, g.motionBlur = p.motion, blur{}
	}
}

// slideBy shifts the guess as far as blocks allow, and changes nothing else.
func (g *guess) slideBy(s *physics.Space, d geom.Vec) {
	g.slideAmong(s.Obstacles(&g.Body, g.Box.Sweep(d)), d)
}

func (g *guess) slideAmong(obstacles []geom.Box, d geom.Vec) {
	g.Box = g.Box.Offset(geom.Vec{Y: g.Box.ClipY(obstacles, d.Y)})
	g.Box = g.Box.Offset(geom.Vec{X: g.Box.ClipX(obstacles, d.X)})
	g.Box = g.Box.Offset(geom.Vec{Z: g.Box.ClipZ(obstacles, d.Z)})
	g.Pos = g.Box.Base()
}

// allowance is what a client may spend on moves that are not quite the model's. It
// refills with each move, so the burst after a stall has as much as the same moves in their time.
type allowance struct {
	// Each counts what has been spent.
	errors    float64 // blocks
	liberties int     // ticks
	work      int     // simulated ticks
}

const (
	maxError, maxErrors, errorsPerTick = 0.02, 0.1, 0.002
	// maxPushedError holds in the move that applies a push.
	maxPushedError       = 0.005
	maxLiberties         = 600
	maxWork, workPerTick = 40000, 800
	// Whatever a client has spent, a move may take leastWork, and none more than mostWork.
	leastWork, mostWork = 50, 8000
)

// The prices of liberties, in ticks. Honest clients take each now and then, and a cheat would take it always.
const (
	strayBoostPrice = 3
	stopPrice       = 5
	slowedStopPrice = 40
	pardonPrice     = 60
	dodgePrice      = 150 // of any that takes away from a push
)

func (a *allowance) refill() {
	a.errors, a.liberties, a.work = max(a.errors-errorsPerTick, 0), max(a.liberties-1, 0), max(a.work-workPerTick, 0)
}
