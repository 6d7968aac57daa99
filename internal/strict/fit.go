package strict

import (
	"math"

	"mc47/internal/geom"
)

const (
	// hiddenMotion is the most that is left of a move between two places that were not reported.
	hiddenMotion = 2 * unreported
	// edgeStep is by how much an edge shortens a sneaking move at a time.
	edgeStep = 0.05
	// maxHung is more moves than the top of a jump, or a teleport, can leave unreported.
	maxHung = 3
)

// simulate runs one tick of the client into g, with something added to its motion. It returns the move before any obstacle.
func (s *search) simulate(g, from *guess, in *input, nudge geom.Vec) (wanted geom.Vec) {
	s.work++
	*g = *from
	for range in.recoils {
		g.Recoil()
	}
	g.Yaw, g.UsingItem = in.yaw, in.uses
	g.SetPace(in.pace)
	space := s.stage.space()
	g.CheckWater(space)
	drive := g.Prepare(space, in.keys)
	g.Motion = g.Motion.Add(nudge)
	return g.Travel(space, drive).Wanted
}

// try reports whether an input gives the move, from a state.
func (s *search) try(from *guess, in *input) bool {
	if s.outOfWork() {
		return false
	}
	g := &s.trial
	wanted := s.simulate(g, from, in, geom.Vec{})
	edged := in.keys.Sneak && from.OnGround && s.metEdge(from, g, wanted)
	m := match{input: *in, price: s.priceOf(from, in)}
	gap := s.gapOf(g)
	distance := math.Sqrt(gap.LenSq())
	var slid geom.Vec
	if distance > tight {
		s.noteMiss(from, g, &m, wanted, distance)
		if s.doubtful || offCentre(s.target.X) == 0 || offCentre(s.target.Z) == 0 {
			s.trySnap(from, g, in)
		}
		m.error, slid = s.close(from, g, in, wanted)
		// An inexact fit may have taken a move that an edge cut short for a slower one.
		edged = edged || in.keys.Sneak && from.OnGround && m.error <= maxError && s.endsAtEdge(from, g)
	}
	if m.error > maxError || s.hangs(from, g) || s.steppedOnNothing(from, g) {
		return false
	}
	s.blur(from, g, in, wanted, edged)
	blurSlide(from, g, slid)
	kept := s.consider(g, &m)
	if kept {
		s.hidesKeys = s.hidesKeys || s.mayHideKeys(from, g, wanted)
		s.thorough = s.hidesKeys || s.lacksFlag()
	}
	return kept
}

// metEdge reports whether a sneaking move was cut short on an axis whose motion goes on, or would have been with other keys.
func (s *search) metEdge(from, g *guess, wanted geom.Vec) bool {
	moved := g.Pos.Sub(from.Pos)
	lost := moved.Sub(wanted)
	if math.Abs(lost.X) > tight && g.Motion.X != 0 || math.Abs(lost.Z) > tight && g.Motion.Z != 0 {
		return true
	}
	return min(math.Abs(moved.X), math.Abs(moved.Z)) < tight && s.endsAtEdge(from, g)
}

// endsAtEdge looks for ground at the height where the move began, as the client does before a jump.
func (s *search) endsAtEdge(from, g *guess) bool {
	below := g.Box.Grow(-edgeStep, 0, -edgeStep).Offset(geom.Vec{Y: from.Pos.Y - g.Pos.Y - 1})
	return s.stage.space().Clear(&g.Body, below)
}

// hangs counts the unreported moves of a free fall, and reports one too many. A blur would let them go on.
func (s *search) hangs(from, g *guess) bool {
	space := s.stage.space()
	if s.claim.HasPos || g.OnGround || g.Flying || g.InWater || g.InWeb || from.OnLadder(space) || g.OnLadder(space) || g.InLava(space) {
		g.hung = 0
	} else {
		g.hung++
	}
	return g.hung > maxHung
}

func (s *search) lacksFlag() bool {
	for i := range s.found {
		if s.found[i].OnGround == s.claim.OnGround {
			return false
		}
	}
	return true
}

// mayHideKeys reports whether a key may leave no trace in the move, and yet show in a later one.
func (s *search) mayHideKeys(from, g *guess, wanted geom.Vec) bool {
	stopped := math.Abs(g.Pos.Y-from.Pos.Y-wanted.Y) > tight
	if !s.claim.HasPos && g.InWater || stopped && s.most.MayFly && (from.Flying || g.Flying || !g.OnGround) {
		return true
	}
	if !s.claim.HasPos && s.claim.Attacks > 0 && from.Motion.FlatLenSq() > 0 {
		return true // a recoil decides where it comes to rest
	}
	space := s.stage.space()
	if (stopped || from.OnGround) && isSlime(space.Block(g.Pos.Block().Side(geom.Down))) {
		return true // the bounce has what a stroke or a jump did to the motion
	}
	if s.pushed && from.OnGround && !g.OnGround && s.onFloor(g) {
		return true // a jump replaces the push's rise, and a step may then end at the same height
	}
	if !g.InWater && !g.OnLadder(space) && !from.InLava(space) {
		return false
	}
	// A key towards a wall lifts it, even if the move ends past that wall.
	reach, back := tight+g.posBlur.flat, from.Pos.Sub(g.Pos)
	return !space.Clear(&g.Body, g.Box.Sweep(geom.Vec{X: back.X, Z: back.Z}).Grow(reach, -tight, reach))
}

// gapOf is the way from a state to the nearest place that the claim allows.
func (s *search) gapOf(g *guess) geom.Vec {
	gap := s.target.Sub(g.Pos)
	if s.claim.HasPos {
		return gap
	}
	length := math.Sqrt(gap.LenSq())
	if length <= unreported {
		return geom.Vec{}
	}
	if math.Abs(gap.Y) < unreported && gap.FlatLenSq() > 0 { // the height is the surer part
		flat := flatLen(gap)
		return geom.Vec{X: gap.X, Z: gap.Z}.Scale(1 - math.Sqrt(unreported*unreported-gap.Y*gap.Y)/flat)
	}
	return gap.Scale(1 - unreported/length)
}

func (s *search) noteMiss(from, g *guess, m *match, wanted geom.Vec, distance float64) {
	if distance < s.nearest.distance && (m.price == 0 || math.IsInf(s.nearest.distance, 1)) {
		s.nearest = miss{*g, from.Pos, wanted, distance}
	}
}

// close takes a state to the claimed place. It returns the error that no blur explains, and the part of the way that physics did not go.
// It runs the tick again with the motion that would get there, so that walls and drag act as they did on the client.
func (s *search) close(from, g *guess, in *input, wanted geom.Vec) (unexplained float64, slid geom.Vec) {
	allowed := from.posBlur.plus(from.motionBlur).plus(blur{creep(from.Motion.X) + creep(from.Motion.Z), creep(from.Motion.Y)})
	if from.blurred() && from.OnGround && in.keys.Sneak {
		allowed.flat += edgeStep
	}
	gap := s.gapOf(g)
	unexplained = allowed.excess(gap)

	short := g.Pos.Add(gap).Sub(from.Pos).Sub(wanted)
	nudge := geom.Vec{X: nudgeFor(gap.X, short.X), Y: nudgeFor(gap.Y, short.Y), Z: nudgeFor(gap.Z, short.Z)}
	clearance := s.botClearance()
	nudge.X, nudge.Z = grazing(nudge.X, short.X, wanted.X, clearance.X), grazing(nudge.Z, short.Z, wanted.Z, clearance.Z)
	if math.Abs(nudge.Y) > allowed.height+maxError { // it may be a step up that was missed
		nudge.Y = 0
	}
	cost := allowed.excess(nudge)
	if cost <= maxError && nudge != (geom.Vec{}) && !from.InWeb {
		nudged := &s.retrial
		s.simulate(nudged, from, in, nudge)
		left := s.gapOf(nudged)
		cost += from.posBlur.excess(left)
		if left.LenSq() < gap.LenSq() {
			*g, gap, unexplained = *nudged, left, min(cost, unexplained)
		}
	}
	if unexplained <= maxError && gap != (geom.Vec{}) { // even the excess of a nudge can decide whether it is in a liquid
		s.slideWithin(g, gap.Add(clearance))
		if s.claim.HasPos {
			s.feelWeb(g)
			// A state that a block keeps from the claimed place must not end the search.
			unexplained = max(unexplained, min(math.Sqrt(s.target.DistSq(g.Pos)), errorsPerTick))
		}
	}
	return unexplained, gap
}

// feelWeb is for a state that has been slid.
func (s *search) feelWeb(g *guess) {
	const margin = 0.001
	g.InWeb = !g.Flying && s.stage.space().Touches(g.Box.Shrink(margin), isWeb)
}

// nudgeFor goes a little too far, so that it meets a wall that the move ends at.
func nudgeFor(gap, short float64) float64 {
	if math.Abs(gap) < tight {
		return 0
	}
	return short + math.Copysign(tight/10, short)
}
