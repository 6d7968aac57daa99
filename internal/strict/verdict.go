package strict

import (
	"cmp"
	"math"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

const (
	perTick = "blocks in a tick"
	// wallSlack is how far a move that is only bounded may cut into a wall.
	wallSlack = 0.0625
	// forgiveAfter is how many good moves end a succession of faults.
	forgiveAfter = 20
)

func (s *search) verdict() Verdict {
	if len(s.found) == 0 {
		if math.IsInf(s.nearest.distance, 1) {
			s.nearest = miss{guess: s.guesses[0], from: s.guesses[0].Pos}
		}
		return Verdict{Fault: s.explain(), Nearest: s.nearest.Pos}
	}
	if s.buried() {
		s.nearest.guess = s.guesses[0]
		return Verdict{Fault: Fault{Rule: OutranChunks}, Nearest: s.nearest.Pos}
	}
	v := Verdict{OnGround: s.claim.OnGround, Sneaks: s.best.keys.Sneak, Uses: s.best.uses || !s.claim.HasPos}
	if s.lacksFlag() {
		v.OnGround = !v.OnGround
	}
	return v
}

// buried reports whether the client has gone into ground that it does not have. Once that came, it would be stuck.
func (s *search) buried() bool {
	if !s.doubts() || !s.terrain.mayLack(playerBox(s.target)) {
		return false
	}
	return !s.terrain.passable(&s.guesses[0], s.target)
}

// explain names what sets a refused move apart from the nearest legal one.
func (s *search) explain() Fault {
	near := &s.nearest
	d, legal := s.target.Sub(near.from), near.Pos.Sub(near.from)
	speed, rise := max(flatLen(near.wanted), flatLen(legal)), max(near.wanted.Y, legal.Y)
	off := Fault{Unexplained, math.Sqrt(s.target.DistSq(near.Pos)), maxError, "blocks from the nearest legal move"}
	switch {
	case near.knocked == flightMoves:
		off.Rule = IgnoredVelocity
	case d.Y > rise+rounding && d.Y-rise > flatLen(d)-speed:
		return Fault{TooHigh, d.Y, rise, perTick}
	case flatLen(d) > speed+rounding && (s.claim.Use >= Using || s.claim.Sneaking):
		return Fault{NotSlowed, flatLen(d), speed, perTick}
	case flatLen(d) > speed+rounding:
		return Fault{TooFast, flatLen(d), speed, perTick}
	case !s.terrain.passable(&s.guesses[0], s.target):
		return Fault{Rule: ThroughBlock}
	case d.Y < legal.Y-rounding:
		return Fault{TooLow, d.Y, legal.Y, perTick}
	}
	return off
}

func (m *Mover) countClean() {
	m.clean++
	if m.clean == forgiveAfter {
		m.faults = 0
	}
}

// Correction is where a player is put after a fault.
type Correction struct {
	Pos      geom.Vec
	OnGround bool
	// Motion has to follow the teleport, which would end a fall or a knockback. It is zero for one who only walked.
	Motion geom.Vec
}

// Correct goes on from the nearest legal move, if that is known and near the server's own position. It
// runs the ticks that the client owes without keys, and more with faults in quick
// succession, or one could hover on corrections.
func (m *Mover) Correct(last geom.Vec, owed int) Correction {
	const perFault, mostTicks, sameMoveSq = 3, 12, 10 * 10
	g, most := m.guesses[0], m.licence.Most()
	ticks := min(owed+perFault*m.faults, mostTicks)
	m.faults, m.clean = m.faults+1, 0
	if most.NoClip || g.Pos.DistSq(last) > sameMoveSq {
		return Correction{Pos: last}
	}
	if g.blurred() {
		g.Motion.Y = min(g.Motion.Y+g.motionBlur.height, 0)
	}
	m.applyPushes(&g, m.sent())
	m.stage.set(m.terrain)
	g.SetPace(physics.Pace{Flying: g.Flying && most.MayFly})
	for range ticks {
		m.coast(&g)
	}
	c := Correction{Pos: m.terrain.offWalls(g.Pos, m.terrain.solids(hull(g.Pos))), OnGround: g.OnGround}
	if g.knocked > 0 && g.Motion.FlatLenSq() > 0 || g.Motion.Y > 0 || !g.OnGround && !g.Flying {
		c.Motion = g.Motion
	}
	m.returning = c.Motion != geom.Vec{}
	return c
}

// coast runs a tick without keys. Only a knockback carries the player sideways, or faults would be a way to travel.
func (m *Mover) coast(g *guess) {
	if m.flight == 0 {
		g.Motion.X, g.Motion.Z = 0, 0
	}
	m.flight = max(m.flight-1, 0)
	if !m.terrain.mayLack(g.Box.Sweep(g.Motion)) {
		space := m.stage.space()
		g.CheckWater(space)
		g.Travel(space, g.Prepare(space, physics.Keys{}))
	}
}

// hull is a player's box, grown to overlap the walls that it touches.
func hull(pos geom.Vec) geom.Box { return playerBox(pos).Grow(tight/10, -2*tight, tight/10) }

// offWalls moves a position out of some walls that it touches or is slightly in,
// since a client walks through one that it is in, if only by rounding. A piston
// may really have left it in one.
func (t *Terrain) offWalls(pos geom.Vec, walls []geom.Box) geom.Vec {
	for _, o := range walls {
		box := hull(pos)
		ways := []geom.Vec{{X: o.Max.X - box.Min.X}, {X: o.Min.X - box.Max.X}, {Z: o.Max.Z - box.Min.Z}, {Z: o.Min.Z - box.Max.Z}}
		way := slices.MinFunc(ways, func(a, b geom.Vec) int { return cmp.Compare(a.LenSq(), b.LenSq()) })
		shoved := t.changes.strokes[o.Min.Block()].latest() > 0 && way.LenSq() > rounding*rounding
		if o.Overlaps(&box) && !shoved && way.LenSq() < (wallSlack+rounding)*(wallSlack+rounding) {
			pos = pos.Add(way)
		}
	}
	return pos
}
