package strict

import (
	"math"

	"mc47/internal/geom"
)

// This file has the habits of mineflayer and its path finder that no small error covers.

// botTurn is the most by which mineflayer turns the yaw that it reports, in degrees a tick. It walks by the true one at once.
const botTurn = 0.15 / degree

func isBotTurn(from, to float32) bool {
	turn := math.Abs(float64(to) - float64(from))
	if turn > 180 { // rare, and a remainder is slow
		turn = math.Abs(math.Remainder(turn, 360))
	}
	return math.Abs(turn-botTurn) < 0.02
}

// turnsLate reports whether the reported yaw may be lagging behind the true one.
func (s *search) turnsLate() bool { return s.lagged || isBotTurn(s.yaw, s.claim.Yaw) }

// tryBotYaws tries an input with the last yaw, since bots turn between a tick and its report, and with any while that lags.
func (s *search) tryBotYaws(g *guess, in input) {
	if s.yaw != s.claim.Yaw && !s.finished() {
		in.yaw = s.yaw
		s.try(g, &in)
	}
	if !in.keys.Forward || in.keys.Left || in.keys.Right || !s.turnsLate() || s.finished() {
		return
	}
	in.yaw = s.bestYaw(g, in, geom.Vec{})
	s.try(g, &in)
	slack := geom.Vec{X: snapSlack(g.Pos.X, s.target.X), Z: snapSlack(g.Pos.Z, s.target.Z)}
	if s.doubtful && slack != (geom.Vec{}) && !s.finished() {
		in.yaw = s.bestYaw(g, in, slack)
		s.try(g, &in)
	}
}

// snapSlack is how far from a claimed coordinate the move itself may have ended, before a stop put the bot there.
func snapSlack(start, claimed float64) float64 {
	if offCentre(claimed) == 0 && math.Abs(claimed-start) > rounding {
		return 0.5 - rounding
	}
	return 0
}

// bestYaw is the one that comes nearest to the move, give or take some slack. It has to be searched for where something is in the way.
func (s *search) bestYaw(g *guess, in input, slack geom.Vec) float32 {
	const samples, refinements = 16, 13
	best := yawOf(s.target.Sub(g.Pos).Sub(carried(g, in.recoils)))
	if !s.doubtful && !s.hidesKeys {
		return float32(best)
	}
	least := math.Inf(1)
	measure := func(yaw float64) float64 {
		in.yaw = float32(yaw)
		s.simulate(&s.retrial, g, &in, geom.Vec{})
		off := s.retrial.Pos.Sub(s.target)
		gap := geom.Vec{X: max(math.Abs(off.X)-slack.X, 0), Y: off.Y, Z: max(math.Abs(off.Z)-slack.Z, 0)}.LenSq()
		if gap < least {
			best, least = yaw, gap
		}
		return gap
	}
	refine := func(middle float64) {
		gap := measure(middle)
		for i := range refinements {
			step, from := math.Ldexp(360.0/samples, -i-1), middle
			for _, yaw := range [...]float64{from - step, from + step} {
				if next := measure(yaw); next < gap {
					middle, gap = yaw, next
				}
			}
		}
	}
	measure(best)
	for i := range samples {
		measure(float64(i) * 360 / samples)
	}
	refine(best)
	if least > rounding*rounding && least < unreported*unreported { // the yaw that a wall mirrors goes as far along it
		near := best
		refine(-near)
		refine(180 - near)
	}
	return float32(best)
}

// nearCentre is how far from the middle of a block the path finder may stop. From farther it jumps there.
const nearCentre = 0.2

func offCentre(v float64) float64 { return math.Abs(v - math.Floor(v) - 0.5) }

// tryStops allows for the path finder's dead stop, between the last move and this one.
func (s *search) tryStops() {
	s.beginPass()
	s.liberty = s.stopPrice()
	for i := range s.guesses {
		g := s.guesses[i]
		if max(offCentre(g.Pos.X), offCentre(g.Pos.Z)) <= nearCentre+rounding && g.Motion.FlatLenSq() > 0 && g.pushes >= s.due {
			g.Motion.X, g.Motion.Z = 0, 0
			s.tryStates(&g, g.pushes, s.outlooks[:s.likely])
		}
	}
	s.liberty = 0
}

func (s *search) stopPrice() int {
	if s.claim.Sneaking || s.claim.Use >= Using {
		return s.dodge(slowedStopPrice)
	}
	return s.dodge(stopPrice)
}

// trySnap allows for a stop at the end of this move, with a jump to the middle of the block.
func (s *search) trySnap(from, after *guess, in *input) {
	var jump geom.Vec
	way := func(start, reached, claimed float64) float64 {
		sameBlock := math.Floor(reached) == math.Floor(claimed) || math.Floor(start) == math.Floor(claimed)
		// One that was in the middle already, and stays there, has ignored its push, or has made no jump.
		returns := !s.pushed && offCentre(reached) > nearCentre
		if offCentre(claimed) == 0 && sameBlock && (returns || math.Abs(claimed-start) > rounding) {
			return claimed - reached
		}
		return 0
	}
	jump.X, jump.Z = way(from.Pos.X, after.Pos.X, s.target.X), way(from.Pos.Z, after.Pos.Z, s.target.Z)
	if jump == (geom.Vec{}) || max(offCentre(s.target.X), offCentre(s.target.Z)) > nearCentre+rounding {
		return
	}
	g := *after
	g.slideBy(s.stage.space(), jump)
	g.Motion.X, g.Motion.Z, g.posBlur, g.motionBlur = 0, 0, blur{}, blur{}
	gap := s.target.Sub(g.Pos)
	g.slideBy(s.stage.space(), gap)
	if g.OnGround != s.claim.OnGround && s.onFloor(&g) {
		g.OnGround = s.claim.OnGround // the jump hides whether it had left a ledge, or stepped
	}
	kept := s.consider(&g, &match{*in, from.posBlur.plus(from.motionBlur).excess(gap), s.stopPrice()})
	if kept { // it fits with many keys, of which some need no stop, and some leave another ground flag
		s.hidesKeys, s.thorough = true, true
	}
}

func (s *search) onFloor(g *guess) bool {
	return !s.stage.space().Clear(&g.Body, g.Box.Offset(geom.Vec{Y: -tight}))
}

// allowPlainStep is for a step up whose yaw was found only with a jump. Without, it goes as far and ends on the ground.
func (s *search) allowPlainStep() {
	g := s.guesses[0]
	if s.claim.OnGround && s.lacksFlag() && s.best.keys.Jump && !s.best.pace.Sprinting && s.onFloor(&g) {
		g.OnGround = true
		s.addGuess(&g)
	}
}

// creep is the motion that a client cuts off and mineflayer keeps.
func creep(motion float64) float64 {
	const botCutOff, cutOff = 0.003, 0.005
	size := math.Abs(motion)
	if size < botCutOff-rounding || size > cutOff+rounding {
		return 0
	}
	return size
}

// isBotLadderFace reports whether mineflayer's ladders begin at a Z.
func isBotLadderFace(z float64) bool { return math.Abs(z-math.Floor(z)-0.8125) < rounding }

// tryBotLadders is for mineflayer, which has every ladder on the south side of its cell, and thicker.
// So it passes where a client is stopped, and through any ladder that it is in, if only by rounding.
func (s *search) tryBotLadders() {
	if !s.terrain.world.Touches(s.guesses[0].Box.Union(playerBox(s.target)), isLadder) {
		return
	}
	s.stage.airy = true
	s.tryLikely()
	if !s.exact() {
		s.tryPhantoms()
	}
	s.stage.airy = false
}
