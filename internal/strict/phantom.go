package strict

import (
	"math"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

// This file has the obstacles that a client may have where the server's blocks show none.

// tryPhantoms puts obstacles that the server cannot see where the move says that they are.
func (s *search) tryPhantoms() {
	from, stage := s.guesses[0].Pos, s.stage
	floor, stands := s.terrain.phantomFloor(from, s.target)
	if stands && (s.claim.OnGround || s.stepsUp()) {
		stage.phantoms = append(stage.phantoms, floor)
		if !s.claim.OnGround { // a step would end a knockback upward
			s.liberty = s.dodge(0)
		}
		s.tryLikely()
		s.liberty, s.onPhantom = 0, s.exact()
	}
	ledge, edged := s.phantomLedge()
	if edged && !s.exact() {
		stage.phantoms = append(stage.phantoms, ledge)
		s.tryLikely()
	}
	floors, walls := len(stage.phantoms), phantomWalls(from, s.target.Add(s.botClearance()))
	for _, w := range walls {
		if s.terrain.backs(w, playerBox(s.target)) {
			stage.phantoms = append(stage.phantoms, w.Box)
		}
	}
	backed := len(stage.phantoms)
	if backed > floors {
		s.tryWalled(0)
	}
	for _, w := range walls {
		if (edged && w.outward.Y == 0 || s.terrain.mayHideObstacle(w.Box)) && !slices.Contains(stage.phantoms, w.Box) {
			stage.phantoms = append(stage.phantoms, w.Box)
		}
	}
	if len(stage.phantoms) > backed {
		s.tryWalled(s.dodge(0))
	}
	stage.phantoms = stage.phantoms[:0]
}

// phantomLedge lets a sneaker go anywhere, as it does while a boat lies within a block below its way.
func (s *search) phantomLedge() (ledge geom.Box, possible bool) {
	const overshoot, farthest = 0.5, 4 // an edge is looked for before a wall cuts the move short
	from := s.guesses[0].Pos
	below := playerBox(from).Union(playerBox(s.target)).Grow(overshoot, 0, overshoot)
	below.Min.Y, below.Max.Y = from.Y-1, from.Y
	ledge = below.Grow(farthest, 0, farthest)
	ledge.Max.Y = ledge.Min.Y + unreported
	return ledge, s.claim.Sneaking && s.grounded && s.terrain.mayHideObstacle(below)
}

// stepsUp reports whether the move may be a step up in a jump or a knockback, which leaves the ground flag false.
func (s *search) stepsUp() bool {
	rise := s.target.Y - s.guesses[0].Pos.Y
	return rise > rounding && rise < stepHeight+rounding
}

// steppedOnNothing reports whether a state has climbed a phantom with a ground flag that the client denies. Any rise would fit so.
func (s *search) steppedOnNothing(from, g *guess) bool {
	return len(s.stage.phantoms) > 0 && g.OnGround && !s.claim.OnGround && g.Pos.Y > from.Pos.Y+rounding
}

// standsOnNothing reports whether the client claims a floor where its last move found none.
func (s *search) standsOnNothing() bool {
	g := &s.guesses[0]
	return s.claim.OnGround && !g.OnGround && math.Abs(s.target.Y-g.Pos.Y) < rounding && s.grounded
}

// allowHop is for a swimmer beside a boat, which may be the bank that it hops out at, or leave no room for that.
// And a yaw that was fitted to a move along a bank may press against that where the true one did not.
func (m *Mover) allowHop(rise float64, yawFitted bool) {
	const waterDrag, waterGravity, reach = 0.8, 0.02, 0.6
	first := &m.guesses[0]
	if !first.InWater {
		return
	}
	g := *first
	hops := math.Abs(g.Motion.Y-bankHop) < rounding
	byBoat := m.terrain.mayHideObstacle(g.Box.Shrink(-unreported).Sweep(geom.Vec{Y: reach}))
	switch {
	case hops && (byBoat || yawFitted):
		g.Motion.Y = rise*waterDrag - waterGravity
	case byBoat:
		g.Motion.Y = bankHop
	default:
		return
	}
	m.addGuess(&g)
}

// allowClimb is for one who may press against a wall that its move does not show, and so climb: a boat, or mineflayer's
// thicker ladder. And a wall or a yaw that was only chosen to fit its move makes it climb no more than before.
func (m *Mover) allowClimb(rise float64, yawFitted bool) {
	const climb = 0.1176
	first := &m.guesses[0]
	if !first.OnLadder(m.terrain.world) {
		return
	}
	g := *first
	hidden := m.terrain.mayHideObstacle(g.Box.Shrink(-unreported))
	climbs := math.Abs(g.Motion.Y-climb) <= rounding && (hidden || yawFitted)
	switch {
	case climbs && g.OnGround:
		g.Motion.Y = -gravity * fallDrag
	case climbs:
		g.Motion.Y = (rise - gravity) * fallDrag
	case hidden && (g.Motion.Y < climb || isBotLadderFace(g.Box.Max.Z)): // only a known wall may cut a rise short
		g.Motion.Y = climb
	default:
		return
	}
	m.addGuess(&g)
}

// allowLaterPush is for a move at a boat that only a doubtful fit explains, with a push that the client
// need not have had yet. It may have been a jump off that boat, with the push still to come.
func (s *search) allowLaterPush(sure int) {
	g := s.guesses[0]
	if s.doubtful && g.pushes > sure && s.terrain.mayShowBoat(g.Box.Sweep(s.lastWay.Scale(-1)).Shrink(-unreported)) {
		g.pushes = sure
		s.addGuess(&g)
	}
}

// addGuess keeps one more, if need be in place of the least likely.
func (m *Mover) addGuess(g *guess) {
	m.guesses = append(m.guesses[:min(len(m.guesses), maxGuesses-1)], *g)
}

func (s *search) tryWalled(price int) {
	if s.exact() {
		return
	}
	s.liberty, s.stage.walled = price, true
	s.tryLikely()
	s.liberty, s.stage.walled = 0, false
}

// phantomFloor is one that ends a move at its claimed height, if the client may have any there.
func (t *Terrain) phantomFloor(from, to geom.Vec) (floor geom.Box, possible bool) {
	const depth = 0.1
	floor = playerBox(from).Union(playerBox(to)).Grow(unreported, 0, unreported)
	top := min(to.Y, from.Y)    // a floor that is higher by rounding would not bear
	if to.Y > from.Y+rounding { // a step up, so it begins just ahead
		top = to.Y
		d := to.Sub(from)
		floor = playerBox(from).Offset(geom.Vec{X: math.Copysign(float64(physics.PlayerWidth)+tight, d.X)}).Grow(0, 0, 1)
		if math.Abs(d.Z) > math.Abs(d.X) {
			floor = playerBox(from).Offset(geom.Vec{Z: math.Copysign(float64(physics.PlayerWidth)+tight, d.Z)}).Grow(1, 0, 0)
		}
	}
	floor.Min.Y, floor.Max.Y = top-depth, top
	return floor, t.mayHideFloor(floor)
}

// wall is one that a move may have ended at.
type wall struct {
	geom.Box
	outward geom.Vec
}

// phantomWalls lists the four around a move, and a ceiling over its end.
func phantomWalls(from, to geom.Vec) [5]wall {
	const thickness = 0.05
	end := playerBox(to).Shrink(-tight / 10)
	way := end.Union(playerBox(from))
	walls := [...]wall{{way, geom.Vec{X: 1}}, {way, geom.Vec{X: -1}}, {way, geom.Vec{Z: 1}}, {way, geom.Vec{Z: -1}}, {way, geom.Vec{Y: 1}}}
	walls[0].Min.X, walls[0].Max.X = way.Max.X, way.Max.X+thickness
	walls[1].Min.X, walls[1].Max.X = way.Min.X-thickness, way.Min.X
	walls[2].Min.Z, walls[2].Max.Z = way.Max.Z, way.Max.Z+thickness
	walls[3].Min.Z, walls[3].Max.Z = way.Min.Z-thickness, way.Min.Z
	walls[4].Min.Y, walls[4].Max.Y = end.Max.Y, end.Max.Y+thickness
	return walls
}

// backs reports whether the server knows what a wall is: the side of a boat, or
// mineflayer's ladder. Such a one may end any number of knockbacks.
func (t *Terrain) backs(w wall, player geom.Box) bool {
	const deckError = 0.1
	if w.outward.Z > 0 && isBotLadderFace(w.Min.Z) && t.world.Touches(w.Box, isLadder) {
		return true
	}
	beyond := w.Sweep(w.outward.Scale(boatError))
	if w.outward.Y == 0 { // the boat that it stands on is no wall
		beyond.Min.Y += deckError
	}
	return t.showsBoatBeside(beyond, player)
}
