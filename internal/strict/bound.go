package strict

import (
	"math"
	"slices"

	"mc47/internal/geom"
)

// The most that one tick adds to a player's motion.
const (
	leapAndPushOut = 0.35 // a sprinting jump, and a block that it is in
	sprintShare    = 1.3
	airDrag        = 0.91
	fallDrag       = 0.98
	flightDrag     = 0.6
	gravity        = 0.08
	stepHeight     = 0.6
	bankHop        = 0.3
	ladderSlide    = 0.15
	swimStroke     = 0.04
	launchedGlide  = 1.25 // slime's speed along one axis, with a sprinting jump across it
)

// pardon lets a move pass that the model could not follow, if it had too little to go by.
func (s *search) pardon() {
	const recentMoves = 5
	g := &s.guesses[0]
	way := g.Box.Union(playerBox(s.target)).Sweep(geom.Vec{Y: min(g.Motion.Y, 0) - unreported})
	if g.OnGround { // a jump or a fall that ends in a step may have met a boat far from both ends
		way = way.Sweep(geom.Vec{Y: stepHeight})
	}
	hidden := s.doubts() || s.doubted || s.most.MayFly ||
		s.terrain.mayHold(g.Box, slowsFalls) || s.terrain.mayHold(way, isSlime) || s.terrain.mayHideObstacle(way)
	pushed := g.pushes < s.due
	if !hidden && (!g.blurred() && s.unsure == 0 || pushed) || g.hung >= maxHung {
		return
	}
	if pushed && s.pushes[s.due-s.dropped-1].motion.Y-maxError > s.target.Y-g.Pos.Y && !s.mayMeetCeiling() && !s.mayStepPastCorner() {
		return
	}
	price := s.dodge(pardonPrice)
	if s.pardoned > 0 {
		price = dodgePrice
	}
	if s.bound(shoves{}, price) {
		s.pardoned = recentMoves
	}
}

func (s *search) mayMeetCeiling() bool {
	head := playerBox(s.target).Sweep(s.guesses[0].Pos.Sub(s.target)).Shrink(-unreported)
	head.Min.Y = head.Max.Y - 2*unreported - rounding
	body := playerBox(s.guesses[0].Pos).Shrink(-min(s.guesses[0].posBlur.flat, unreported))
	return len(s.terrain.solids(head)) > 0 || s.terrain.mayHideObstacle(head) || s.terrain.mayHold(body, isWeb)
}

// mayStepPastCorner is for a step up at a boat, or under mineflayer's ladder, which takes the place of a rise. It ends on the floor if it clears the corner.
func (s *search) mayStepPastCorner() bool {
	g := &s.guesses[0]
	way := g.Box.Union(playerBox(s.target)).Sweep(geom.Vec{Y: stepHeight})
	way.Min.Y = g.Pos.Y + boatError + rounding // the boat that it stands on is not in its way
	overhead := way
	overhead.Min.Y = g.Box.Max.Y
	return s.grounded && s.target.Sub(g.Pos).FlatLenSq() > 0 && (s.terrain.mayShowBoat(way) || s.terrain.world.Touches(overhead, isLadder))
}

// mayHaveStood reports whether the client's last ground flag may be true, whatever the guesses say.
func (s *search) mayHaveStood() bool {
	soles := s.guesses[0].Box
	soles.Min.Y, soles.Max.Y = soles.Min.Y-unreported, soles.Min.Y+rounding
	return s.grounded && s.terrain.mayTread(soles)
}

// limits is how far a player may go in a tick, whatever the keys and the blocks.
type limits struct{ speed, rise, sink float64 }

// limitsOf takes the most of all guesses, with or without each push that waits.
// All of them may be wrong, so the last move may also just go on.
func (s *search) limitsOf() (l limits, grounded bool) {
	l = limits{speed: flatLen(s.lastWay) * airDrag, rise: math.Inf(-1), sink: math.Inf(-1)}
	if !s.grounded {
		l.rise, l.sink = s.lastWay.Y-gravity, gravity-s.lastWay.Y
	}
	for _, g := range s.guesses {
		for {
			blurred := g.posBlur.plus(g.motionBlur)
			l.speed = max(l.speed, flatLen(g.Motion)+blurred.flat)
			l.rise, l.sink = max(l.rise, g.Motion.Y+blurred.height), max(l.sink, blurred.height-g.Motion.Y)
			if g.pushes == s.sent() {
				break
			}
			s.applyPushes(&g, g.pushes+1)
		}
		grounded = grounded || g.OnGround
	}
	return l, grounded
}

// bound accepts a move that stays within limits, and goes on from it with a wide blur.
func (s *search) bound(by shoves, price int) bool {
	t, g := s.terrain, s.guesses[0]
	d := s.target.Sub(g.Pos)
	way := g.Box.Sweep(d).Shrink(-unreported - g.posBlur.flat)
	l, grounded := s.limitsOf()
	soles := way
	soles.Min.Y, soles.Max.Y = s.target.Y-unreported-max(l.sink, 0), s.target.Y+unreported
	stands := s.claim.OnGround && (by.met || t.mayTread(soles))
	held := t.mayHold(way, slowsFalls)

	if grounded || by.met || s.mayHaveStood() {
		l.speed += leapAndPushOut + s.most.Speed*sprintShare
		l.rise = max(l.rise, 0.42+0.1*float64(s.most.JumpBoost))
	} else {
		l.speed += leapAndPushOut / 2
	}
	if s.most.MayFly {
		climb := 3 * float64(s.most.FlySpeed)
		steady := climb / (1 - flightDrag) // a ceiling or a floor hides how much has built up
		l = limits{l.speed + climb, max(l.rise+climb, steady), max(l.sink+climb, steady)}
	}
	if held {
		l.rise, l.sink = max(l.rise+gravity, bankHop+swimStroke), max(l.sink, ladderSlide)
	}
	if by.thrown {
		l.speed = max(l.speed, launchedGlide)
	}
	if by.lifted {
		l.rise = max(l.rise, 1)
	}
	highest := l.rise
	if stands || by.met || grounded && t.mayTread(soles) {
		highest = max(highest, stepHeight)
	}
	if flatLen(d) > l.speed+by.sideways+unreported || d.Y > highest+by.up+unreported || -d.Y > max(l.sink, 0)+by.down+gravity || !t.passable(&g, s.target) {
		return false
	}

	s.applyPushes(&g, s.due)
	g.Place(t.offWalls(s.target, t.obstacles(hull(s.target), g.Box.Shrink(tight))))
	g.Motion, g.posBlur, g.knocked = geom.Vec{}, blur{}, 0
	if !s.claim.HasPos {
		g.posBlur = blur{unreported, unreported}
	}
	g.motionBlur.flat = min(l.speed*airDrag, flatLen(d)+by.sideways+2*hiddenMotion)
	if by.thrown {
		g.motionBlur.flat = max(g.motionBlur.flat, launchedGlide)
	}
	lowest, top := min(d.Y-by.up, 0)-2*gravity, max(min(d.Y+by.down, l.rise), 0)
	if by.lifted {
		top = max(top, 1)
	}
	if held {
		top = max(top, bankHop)
	}
	if t.mayHold(soles.Sweep(geom.Vec{Y: -1}), isSlime) {
		top = max(top, l.sink)
	}
	g.spanHeight(lowest, top)
	s.pushed = false
	m := match{input: input{uses: true}, price: price}
	m.keys.Sneak = true
	for _, g.InWeb = range choices(false, t.mayHold(g.Box, isWeb)) {
		for _, g.OnGround = range choices(stands, by.met) {
			s.consider(&g, &m)
		}
	}
	return len(s.found) > 0
}

// passable reports whether the blocks that the client surely has leave room for a
// move, in its order of Y, X and Z, or by way of a step up.
func (t *Terrain) passable(g *guess, to geom.Vec) bool {
	d, inside := to.Sub(g.Pos), g.Box.Shrink(tight)
	from := g.Box.Grow(-wallSlack, -tight-g.posBlur.height, -wallSlack)
	reach := stepHeight + unreported
	obstacles := t.obstacles(from.Sweep(d).Sweep(geom.Vec{Y: reach}), inside)
	wholeWay := from.Sweep(geom.Vec{X: d.X, Z: d.Z})
	return passesAt(from, obstacles, d.Y, d) ||
		passesAt(from, obstacles, from.ClipY(obstacles, reach), d) ||
		passesAt(from, obstacles, wholeWay.ClipY(obstacles, reach), d)
}

// passesAt tries a move that crosses over at a height.
func passesAt(box geom.Box, obstacles []geom.Box, height float64, d geom.Vec) bool {
	for _, leg := range [...]geom.Vec{{Y: height}, {X: d.X}, {Z: d.Z}, {Y: d.Y - height}} {
		swept := box.Sweep(leg).Shrink(tight / 10)
		if slices.ContainsFunc(obstacles, func(o geom.Box) bool { return o.Overlaps(&swept) }) {
			return false
		}
		box = box.Offset(leg)
	}
	return true
}
