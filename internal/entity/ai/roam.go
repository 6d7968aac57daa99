package ai

import (
	"cmp"
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// Float swims upward.
type Float struct{ Plain }

func (*Float) Uses() Uses            { return Jump }
func (*Float) Start(m *Mob) bool     { return m.InLiquid() }
func (*Float) Continues(m *Mob) bool { return m.InLiquid() }

func (*Float) Tick(m *Mob) {
	if m.Chance(0.8) {
		m.PressJump()
	}
}

// Wander walks to a random spot, unless no player has been near for a while.
type Wander struct {
	Speed float64
	Odds  int  // 0 means 1 in 120
	Now   bool // it starts at the next chance
	Walk
}

func (g *Wander) Start(m *Mob) bool {
	const bored = 100
	if !g.Now && (m.IdleTime >= bored || !m.OneIn(cmp.Or(g.Odds, 120))) {
		return false
	}
	g.Now = false
	return m.WalkToSpot(10, 7, geom.Vec{}, g.Speed)
}

// Watch looks at the nearest of a kind for a while.
type Watch struct {
	Of     *entity.Kind // nil for any mob
	Range  float64
	Chance float32 // 0 means 0.02

	Plain
	Watched *entity.Entity
	left    int
}

func (*Watch) Uses() Uses { return Look }

func (g *Watch) Start(m *Mob) bool {
	if !m.Chance(cmp.Or(g.Chance, 0.02)) {
		return false
	}
	if g.Of != entity.PlayerKind {
		g.Watched = m.Nearest(g.Of, g.Range, 3, func(e *entity.Entity) bool { return MobOf(e) != nil })
	} else if p := m.NearestPlayer(g.Range); p != nil {
		g.Watched = &p.Entity
	}
	g.left = m.Between(40, 79)
	return g.Watched != nil
}

func (g *Watch) Continues(m *Mob) bool {
	return g.left > 0 && Present(g.Watched) && m.DistSq(g.Watched) <= g.Range*g.Range
}

func (g *Watch) Tick(m *Mob) {
	m.LookAt(g.Watched.Eyes())
	g.left--
}

func (g *Watch) Stop(*Mob) { g.Watched = nil }

// LookAround stands, and looks in a random level direction.
type LookAround struct {
	Plain
	way  geom.Vec
	left int
}

func (*LookAround) Uses() Uses            { return Move | Look }
func (g *LookAround) Continues(*Mob) bool { return g.left > 0 }

func (g *LookAround) Start(m *Mob) bool {
	if !m.Chance(0.02) {
		return false
	}
	angle := m.Level.UpTo(2 * math.Pi)
	g.way, g.left = geom.Vec{X: float64(geom.Cos(angle)), Z: float64(geom.Sin(angle))}, m.Between(21, 40)
	return true
}

func (g *LookAround) Tick(m *Mob) {
	g.left--
	m.LookAt(m.Eyes().Add(g.way))
}

// GoHome walks toward the home from outside it.
type GoHome struct {
	Speed float64
	Walk
}

func (g *GoHome) Start(m *Mob) bool {
	return !m.Home.Holds(m.Pos.Block()) && m.WalkToSpot(16, 7, m.Home.Cell.Corner().Sub(m.Pos), g.Speed)
}

// Panic runs about while the mob has an attacker, or burns.
type Panic struct {
	Speed float64
	Walk
}

func (g *Panic) Start(m *Mob) bool {
	return (m.Attacker != nil || m.Fire > 0) && m.WalkToSpot(5, 4, geom.Vec{}, g.Speed)
}

// Avoid runs from the nearest of a kind that it sees.
type Avoid struct {
	Of        *entity.Kind // nil for any
	Only      Filter
	Range     float64
	Far, Near float64 // its speeds

	Walk
	threat *entity.Entity
}

func (g *Avoid) Start(m *Mob) bool {
	threat := m.Nearest(g.Of, g.Range, 3, func(e *entity.Entity) bool { return g.Only.picks(e) && m.Sees(e) })
	if threat == nil {
		return false
	}
	spot, found := m.SpotAlong(16, 7, m.Pos.Sub(threat.Pos))
	if !found || threat.Pos.DistSq(spot.Corner()) < m.DistSq(threat) {
		return false
	}
	last, found := m.Navigator.PlanTo(spot)
	if !found || last.X != spot.X || last.Z != spot.Z {
		return false
	}
	g.threat = threat
	m.Navigator.Follow(g.Far)
	return true
}

func (g *Avoid) Tick(m *Mob) {
	m.Navigator.Speed = g.Far
	if m.Near(g.threat, 7) {
		m.Navigator.Speed = g.Near
	}
}

func (g *Avoid) Stop(*Mob) { g.threat = nil }
