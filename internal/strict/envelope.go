package strict

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// What a tick can add to a player's motion, and how much of the motion it keeps.
const (
	airPush, airDrag     = 0.026, 0.91
	waterPush, waterDrag = 0.02, 0.8
	currentPush          = 2 * 0.014 // it applies twice in the tick that enters water
	flightPush           = 0.1
	groundGrip           = 0.16277136
	sprintJump           = 0.2
	pushOut              = 0.15 // of a block, along both axes

	gravity, fallDrag     = 0.08, 0.98
	jumpSpeed, jumpBoost  = 0.42, 0.1
	swimLift, sinkInWater = 0.04, 0.02
	bankHop               = 0.3
	ladderClimb           = 0.12
	flightLift            = 0.15
	flightDrag            = 0.6
	unloadedSink          = -0.09
	cutOff                = 0.005 // slower motion becomes none

	stepHeight = 0.6
	wetInset   = 0.4 // of the box's top and bottom
)

// envelope bounds the motion that a client carries into its next tick. It grows by
// the most that any keys could add, and never by what the client reports.
type envelope struct {
	glide float64 // horizontal speed, at most
	rise  float64 // vertical motion, at most
	sink  float64 // downward speed, at most

	forgone float64 // of glide, if the client was slowed whenever it said so

	grounded bool
	gripped  surroundings // at the end of the last tick; the blocks may have gone since
}

// flatOut is more than a spectator can carry out of that mode.
func flatOut(p Powers) envelope {
	return envelope{glide: p.flying(5) + 5*p.Speed, rise: p.flying(1), sink: p.flying(4)}
}

func (e *envelope) allow(p push) {
	flat := math.Sqrt(p.motion.FlatLenSq())
	e.forgone = 0
	if p.adds {
		// Against a fall the client may have been slower than it could be, but not faster.
		e.glide, e.rise, e.sink = e.glide+flat, e.rise+max(p.motion.Y, 0), e.sink+max(-p.motion.Y, 0)
	} else {
		e.glide, e.rise, e.sink = max(e.glide, flat), max(e.rise, p.motion.Y), max(e.sink, -p.motion.Y)
	}
}

// surroundings is what may have acted on a player at the start of a tick.
type surroundings struct{ wet, ladder, web bool }

func (s *step) surroundings() surroundings {
	in := s.grips(s.from)
	in.wet = s.mayHold(s.from.box().Grow(0, -wetInset, 0), isLiquid)
	return in
}

// grips finds the ladder and the web, which take hold at the end of a tick and act in the next.
func (t *Terrain) grips(at spot) surroundings {
	feet := geom.Box{Min: at.Vec, Max: at.Vec}.Shrink(-at.fuzz)
	return surroundings{
		ladder: t.mayHold(feet, func(b block.State) bool { return b.Is(block.Ladder) || b.Is(block.Vine) }),
		web:    t.mayHold(at.box(), func(b block.State) bool { return b.Is(block.Web) }),
	}
}

func isLiquid(b block.State) bool { return b.Kind().Liquid }

func (e envelope) surroundings(s *step) surroundings {
	in := s.surroundings()
	in.web, in.ladder = in.web || e.gripped.web, in.ladder || e.gripped.ladder
	return in
}

const perTick = "blocks in a tick"

func (s *step) distance() float64 { return math.Sqrt(s.d.FlatLenSq()) }

func (s *step) exceeds(speed float64) bool { return s.distance() > speed+s.fuzz+rounding*(1+speed) }

// after judges a step, and returns the envelope of the next.
func (e envelope) after(s *step) (next envelope, _ Fault) {
	in := e.surroundings(s)
	speed, glide := e.horizontal(s, in, false)
	if s.exceeds(speed) {
		return next, Fault{TooFast, s.distance(), speed, perTick}
	}
	lift, rise := e.vertical(s, in)
	if s.onGround || s.d.Y > lift && s.mayHaveLanded(e.sink) {
		lift = max(lift, stepHeight) // a floor cut the fall short, or the player stepped up
	}
	if s.d.Y > lift+s.fuzz+rounding*(1+math.Abs(lift)) {
		return next, Fault{TooHigh, s.d.Y, lift, perTick}
	}
	next = envelope{glide: glide, rise: rise, sink: max(s.fuzz-s.d.Y, 0) + gravity, grounded: s.onGround, gripped: s.grips(s.to)}
	if next.gripped.ladder { // a blast adds to the climb
		next.rise = max(next.rise, ladderClimb)
	}
	if s.MayFly {
		next.sink += s.flying(flightLift)
	}
	return next, Fault{}
}

// horizontal bounds the speed of this tick, and what is left of it for the next.
func (e envelope) horizontal(s *step, in surroundings, slowed bool) (speed, left float64) {
	carried, stride := e.glide, 1.0
	if slowed {
		carried, stride = e.glide-e.forgone, slowStride
	}
	if s.mayHold(s.from.box().Grow(-0.05, 0, -0.05).Offset(geom.Vec{Y: 0.5}).Grow(0, -0.01, 0), isCube) {
		carried = math.Hypot(carried, pushOut)
	}
	if s.mayHold(s.to.box(), isLiquid) || in.wet {
		carried += currentPush
	}
	if e.grounded && !slowed && s.mayHaveJumped(in) { // a slow stride ends a sprint
		carried += sprintJump
	}
	gait := func(push, drag float64) {
		reached := carried + push*stride
		speed, left = max(speed, reached), max(left, reached*drag)
	}
	switch {
	case e.grounded:
		s.eachSlipperiness(func(slip float64) {
			drag := slip * airDrag
			gait(s.Speed*groundGrip/(drag*drag*drag), drag)
		})
	case s.MayFly:
		gait(s.flying(flightPush), airDrag)
	default:
		gait(airPush, airDrag)
	}
	if in.wet && s.DepthStrider {
		gait(s.Speed, waterDrag)
	} else if in.wet {
		gait(waterPush, waterDrag)
	}
	return speed, left
}

func isCube(b block.State) bool { return b.Kind().NormalCube }

// eachSlipperiness visits that of every block that may have been underfoot.
func (s *step) eachSlipperiness(visit func(float64)) {
	below := s.from.Up(-1)
	cells := geom.Box{Min: below, Max: below}.Shrink(-s.from.fuzz)
	for pos := range cells.Cells() {
		visit(float64(s.world.Block(pos).Kind().Slipperiness))
	}
	doubt := s.inDoubt(cells)
	if doubt || s.Unloaded { // air grips as stone does
		visit(float64(block.Stone.With(0).Kind().Slipperiness))
	}
	if doubt {
		visit(float64(block.Ice.With(0).Kind().Slipperiness))
	}
}

func (p Powers) jump() float64 { return jumpSpeed + jumpBoost*float64(p.JumpBoost) }

// mayHaveJumped reports whether the step looks like a jump, or like one that was cut short.
func (s *step) mayHaveJumped(in surroundings) bool {
	const signedLevels = 128 // from here on the client takes Jump Boost as negative
	if s.d.Y+s.fuzz >= jumpSpeed-rounding || s.JumpBoost > signedLevels {
		return true
	}
	// Any obstacle on the way will do: to get under or across it, a client steps up and back down.
	way := s.from.box().Sweep(geom.Vec{X: s.d.X, Z: s.d.Z}).Grow(s.to.fuzz, 0, s.to.fuzz)
	way.Min.Y, way.Max.Y = s.from.Y+s.from.fuzz+rounding, way.Max.Y+s.jump()
	return !s.onGround && (in.web || s.mayBlock(way))
}

// vertical bounds the rise of this tick, and the vertical motion left for the next.
func (e envelope) vertical(s *step, in surroundings) (lift, left float64) {
	lift = e.rise
	if lift > -cutOff-rounding || in.web || in.ladder {
		lift = max(lift, 0)
	}
	if in.ladder {
		lift = max(lift, ladderClimb)
	}
	if s.Unloaded {
		lift = max(lift, unloadedSink)
	}
	if in.wet {
		lift = max(lift, 0) + swimLift
	}
	if e.grounded {
		lift = max(lift, s.jump())
	}

	kept := lift
	if s.onGround {
		kept = 0
	}
	if s.onGround && s.mayHold(s.to.box().Sweep(geom.Vec{Y: -0.2}), func(b block.State) bool { return b.Is(block.Slime) }) {
		kept = e.sink
	}
	left = (kept - gravity) * fallDrag
	if in.wet {
		left = max(left, kept*waterDrag-sinkInWater)
	}
	if in.wet && (s.mayBlock(s.to.box().Grow(rounding, 0, rounding)) || s.mayBlock(s.corner().Grow(rounding, 0, rounding))) {
		left = max(left, bankHop)
	}
	if s.MayFly {
		lift = max(lift, 0) + s.flying(flightLift)
		left = max(left, lift*flightDrag)
	}
	return lift, left
}

// corner is the box between a step's move along X and its move along Z.
func (s *step) corner() geom.Box {
	return spot{geom.Vec{X: s.to.X, Y: s.to.Y, Z: s.from.Z}, s.fuzz}.box()
}
