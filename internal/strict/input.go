package strict

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

// input is all that a client decides in a tick.
type input struct {
	keys    physics.Keys
	pace    physics.Pace
	yaw     float32
	uses    bool
	recoils int
}

// compass has the keys for each eighth of a turn to the right of straight ahead, and then none.
var compass = [...]physics.Keys{
	{Forward: true}, {Forward: true, Right: true}, {Right: true}, {Back: true, Right: true},
	{Back: true}, {Back: true, Left: true}, {Left: true}, {Forward: true, Left: true}, {},
}

const (
	noDirection = len(compass) - 1
	degree      = math.Pi / 180
	// maxRecoils is more attacks than fit into one tick.
	maxRecoils = 3
)

// tryInputs tries the input that the move points to, and if need be all others.
func (s *search) tryInputs(g *guess) {
	if s.exact() { // another state can only hide behind the same keys
		s.tryBesides(g, s.best.input)
		return
	}
	in := s.solve(g)
	if s.try(g, &in) && s.exact() && !s.thorough {
		s.tryOtherFlight(g, in)
		return
	}
	s.tryAll(g, in)
}

func (s *search) tryBesides(g *guess, in input) {
	if s.thorough {
		s.tryAll(g, in)
		return
	}
	s.try(g, &in)
	s.tryOtherFlight(g, in)
	solved := s.solve(g)
	if solved != in && s.try(g, &solved) && s.trial.OnGround != s.claim.OnGround { // a step up looks like a jump
		solved.keys.Jump = !solved.keys.Jump
		s.try(g, &solved)
	}
}

// tryOtherFlight allows for an S39, which sets a client's flight without a word from it.
func (s *search) tryOtherFlight(g *guess, in input) {
	if !s.most.MayFly {
		return
	}
	in.pace.Flying = !in.pace.Flying
	if !s.try(g, &in) { // in flight a jump cancels a sneak, and in a fall it does nothing
		in.keys.Jump = !in.keys.Jump
		s.try(g, &in)
	}
}

// solve reads the keys from the part of a move that the motion does not explain. That is right where nothing is in the way.
func (s *search) solve(g *guess) input {
	const leastPush, leastJump = 0.002, 0.02
	c := s.claim
	in := input{yaw: c.Yaw, uses: c.Use >= Using, pace: physics.Pace{Flying: c.Flying && s.most.MayFly}}
	if !c.HasPos {
		in.keys.Sneak = c.Sneaking
		return in
	}
	if c.Sprinted && c.Attacks > 0 {
		in.recoils = 1
	}
	rest := s.target.Sub(g.Pos).Sub(carried(g, in.recoils))
	direction := noDirection
	if rest.FlatLenSq() > leastPush*leastPush {
		direction = int(math.Round((yawOf(rest)-float64(geom.Mod360(c.Yaw)))/45)) & 7
	}
	in.keys = compass[direction]
	in.keys.Sneak, in.keys.Jump = c.Sneaking, rest.Y > leastJump && s.target.Y != g.Pos.Y && (g.OnGround || g.InWater || in.pace.Flying)
	in.pace.Sprinting = c.Sprinting && in.strides()
	in.pace.Boosted = in.pace.Sprinting
	if !g.OnGround {
		in.pace.Boosted = c.Sprinted && (in.strides() || !c.Sprinting)
	}
	return in
}

func carried(g *guess, recoils int) geom.Vec {
	if recoils == 0 {
		return g.Motion
	}
	p := g.Player
	for range recoils {
		p.Recoil()
	}
	return p.Motion
}

func yawOf(way geom.Vec) float64 { return math.Atan2(-way.X, way.Z) / degree }

// strides reports whether the keys can keep up a sprint.
func (in *input) strides() bool { return in.keys.Forward && !in.keys.Sneak && !in.uses }

// steers reports whether a direction is held, without which speed does nothing.
func (in *input) steers() bool {
	return in.keys.Forward || in.keys.Back || in.keys.Left || in.keys.Right
}

func (s *search) finished() bool { return s.outOfWork() || s.exact() && !s.thorough }

// tryAll goes through the inputs that the client's packets allow, beginning with the stance of one.
func (s *search) tryAll(g *guess, first input) {
	c, in := s.claim, input{yaw: s.claim.Yaw}
	for _, in.pace.Flying = range choices(first.pace.Flying, s.most.MayFly) {
		mayJump := g.OnGround || in.pace.Flying || s.stage.space().Touches(g.Box, isLiquid)
		for _, in.uses = range choices(first.uses, c.Use != NotUsing && c.Use != SurelyUsing) {
			for _, in.keys.Sneak = range choices(c.Sneaking, s.doubtful && c.sneakInDoubt) {
				for in.recoils = range min(c.Attacks, maxRecoils) + 1 {
					for _, in.keys.Jump = range choices(first.keys.Jump && mayJump, mayJump) {
						s.tryDirections(g, in)
					}
				}
			}
		}
	}
	if s.exact() {
		s.tryOtherFlight(g, s.best.input)
	}
}

var flips = [...]bool{false, true, false}

// choices lists the first, and the other if that is possible too.
func choices(first, either bool) []bool {
	list := flips[:]
	if first {
		list = flips[1:]
	}
	if either {
		return list[:2]
	}
	return list[:1]
}

func (s *search) tryDirections(g *guess, in input) {
	for _, keys := range compass {
		keys.Sneak, keys.Jump = in.keys.Sneak, in.keys.Jump
		in.keys = keys
		// A sprint adds to a jump and to flight. The speed that goes with it can come and go apart from it.
		leaps := in.strides() && (keys.Jump && g.OnGround || in.pace.Flying)
		mayBoost := in.steers() && (in.strides() || s.claim.MayStray)
		for _, in.pace.Sprinting = range choices(false, leaps) {
			for _, in.pace.Boosted = range choices(false, mayBoost) {
				if s.finished() {
					return
				}
				s.try(g, &in)
				s.tryBotYaws(g, in)
			}
		}
	}
}

// priceOf is for the liberties that an input takes.
func (s *search) priceOf(g *guess, in *input) (price int) {
	c := s.claim
	lingers := c.Sprinted && !g.OnGround // the speed in the air follows a tick late
	if in.pace.Boosted && in.steers() && !in.strides() && !lingers {
		price += strayBoostPrice
	}
	if in.recoils > 0 && g.knocked > 0 && !c.Landed {
		price += dodgePrice
	}
	return price + s.liberty
}
