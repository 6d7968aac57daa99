package ai

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Tempt follows the nearest player while that holds an item.
type Tempt struct {
	Speed float64
	Item  item.ID
	Shy   bool // a player who moves or turns nearby ends it

	player       *entity.Player
	playerAt     geom.Vec
	playerLook   geom.Look
	calm         int // start tests that are yet to fail
	avoidedWater bool
}

func (*Tempt) Uses() Uses { return Move | Look }

func (g *Tempt) Start(m *Mob) bool {
	if g.calm > 0 {
		g.calm--
		return false
	}
	if !g.findPlayer(m) {
		return false
	}
	g.playerAt, g.playerLook = g.player.Pos, g.player.Look
	g.avoidedWater, m.Navigator.AvoidsWater = m.Navigator.AvoidsWater, false
	return true
}

func (g *Tempt) findPlayer(m *Mob) bool {
	p := m.NearestPlayer(10)
	if p == nil || p.Held().Empty() || p.Held().ID != g.Item {
		return false
	}
	g.player = p
	return true
}

func (g *Tempt) Continues(m *Mob) bool {
	scaredOff := g.Shy && g.startled(m)
	return !scaredOff && g.findPlayer(m)
}

func (g *Tempt) startled(m *Mob) bool {
	p := g.player
	turn := max(math.Abs(float64(p.Yaw-g.playerLook.Yaw)), math.Abs(float64(p.Pitch-g.playerLook.Pitch)))
	g.playerLook = p.Look
	if !m.Near(&p.Entity, 6) {
		g.playerAt = p.Pos
		return false
	}
	return p.Pos.DistSq(g.playerAt) > 0.1*0.1 || turn > 5
}

func (g *Tempt) Tick(m *Mob) {
	m.LookAtRates(g.player.Eyes(), AttackRate, usualNodRate)
	if m.Near(&g.player.Entity, 2.5) {
		m.Navigator.Stop()
	} else {
		m.Navigator.Chase(&g.player.Entity, g.Speed)
	}
}

func (g *Tempt) Stop(m *Mob) {
	m.Navigator.Stop()
	g.player, g.calm, m.Navigator.AvoidsWater = nil, 100, g.avoidedWater
}
