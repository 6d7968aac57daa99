package ai

import (
	"cmp"
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// strikeDelay is in ticks, which count only while the goal runs.
const strikeDelay = 20

// Melee walks up to the target, and strikes it.
type Melee struct {
	Speed   float64
	Of      *entity.Kind // the only kind of target that it is for, if any
	Dogged  bool         // it lasts as long as the target, not only as the path
	ReachSq float32      // before the target's width is added; 0 means twice its own width, squared

	pathedTo             geom.Vec // where the target was then
	pathWait, strikeWait int
}

func (*Melee) Uses() Uses  { return Move | Look }
func (*Melee) Stop(m *Mob) { m.Navigator.Stop() }

func (g *Melee) Start(m *Mob) bool {
	if !Present(m.Target) || g.Of != nil && m.Target.Kind != g.Of {
		return false
	}
	_, found := m.Navigator.PlanChase(m.Target)
	if found {
		m.Navigator.Follow(g.Speed)
		g.pathWait = 0
	}
	return found
}

func (g *Melee) Continues(m *Mob) bool {
	if !Present(m.Target) {
		return false
	}
	if g.Dogged {
		return m.Home.Holds(m.Target.Pos.Block())
	}
	return m.Navigator.Busy()
}

func (g *Melee) Tick(m *Mob) {
	target := m.Target
	if target == nil { // a goal that acted earlier has dropped it
		return
	}
	m.Glare(target)
	g.pathWait--
	if g.pathWait <= 0 && (target.Pos.DistSq(g.pathedTo) >= 1 || m.Chance(0.05)) && (g.Dogged || m.Sees(target)) {
		g.takePath(m)
	}
	g.strikeWait = max(g.strikeWait-1, 0)
	reachSq := cmp.Or(g.ReachSq, float32(4*m.Width*m.Width)) + target.Width
	if g.strikeWait > 0 || m.DistSq(target) > float64(reachSq) {
		return
	}
	g.strikeWait = strikeDelay
	if !m.Held().Empty() {
		m.Swing()
	}
	m.mind.Strike(target)
}

func (g *Melee) takePath(m *Mob) {
	g.pathedTo, g.pathWait = m.Target.Pos, m.Between(4, 10)
	if !m.Near(m.Target, 32) {
		g.pathWait += 10
	} else if !m.Near(m.Target, 16) {
		g.pathWait += 5
	}
	if !m.Navigator.Chase(m.Target, g.Speed) {
		g.pathWait += 15
	}
}

// Ranged comes within range of the target, and shoots.
type Ranged struct {
	Speed, Range   float64
	MinGap, MaxGap int // ticks between shots, point-blank and at the full range
	// Shoot is given the distance as a share of the range, from 0.1 to 1.
	Shoot func(target *entity.Entity, share float32)

	target     *entity.Entity
	seen, wait int
}

func (*Ranged) Uses() Uses  { return Move | Look }
func (g *Ranged) Stop(*Mob) { g.target, g.seen, g.wait = nil, 0, 0 }

func (g *Ranged) Start(m *Mob) bool {
	if m.Target != nil {
		g.target = m.Target
	}
	return m.Target != nil
}

func (g *Ranged) Continues(m *Mob) bool { return g.Start(m) || m.Navigator.Busy() && Present(g.target) }

func (g *Ranged) Tick(m *Mob) {
	const steadyTicks = 20
	share, sees := math.Sqrt(m.DistSq(g.target))/g.Range, m.Sees(g.target)
	g.seen++
	if !sees {
		g.seen = 0
	}
	if share <= 1 && g.seen >= steadyTicks {
		m.Navigator.Stop()
	} else {
		m.Navigator.Chase(g.target, g.Speed)
	}
	m.Glare(g.target)
	g.wait--
	if g.wait > 0 || g.wait == 0 && (share > 1 || !sees) {
		return
	}
	if g.wait == 0 {
		g.Shoot(g.target, float32(max(share, 0.1)))
	}
	g.wait = g.MinGap + geom.Floor(share*float64(g.MaxGap-g.MinGap))
}

// Leap pounces on a target that is 2 to 4 blocks away.
type Leap struct {
	Lift float64
	Plain
}

func (*Leap) Uses() Uses            { return Move | Jump }
func (*Leap) Continues(m *Mob) bool { return !m.OnGround }

func (g *Leap) Start(m *Mob) bool {
	if m.Target == nil || !m.OnGround || m.Near(m.Target, 2) || m.DistSq(m.Target) > 4*4 || !m.OneIn(5) {
		return false
	}
	way := m.Target.Pos.Sub(m.Pos)
	way.Y = 0
	m.Motion = m.Motion.Scale(1.2).Add(way.Normalise().Scale(0.4))
	m.Motion.Y = g.Lift
	return true
}

// Approach walks toward a target that is within range.
type Approach struct {
	Speed, Range float64
	Walk
}

func (g *Approach) inRange(m *Mob) bool   { return Present(m.Target) && m.Near(m.Target, g.Range) }
func (g *Approach) Continues(m *Mob) bool { return m.Navigator.Busy() && g.inRange(m) }

func (g *Approach) Start(m *Mob) bool {
	return g.inRange(m) && m.WalkToSpot(16, 7, m.Target.Pos.Sub(m.Pos), g.Speed)
}
