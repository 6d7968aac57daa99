package mob

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// stare makes a target of a player who keeps looking at an enderman.
type stare struct {
	ai.Nearest
	enderman *enderman
	starer   *entity.Entity // until it becomes the target
	ticks    int            // of the stare, and then of the target's being far and looking away
}

func (g *stare) Start(m *ai.Mob) bool {
	before := m.Target
	if !g.Nearest.Start(m) {
		return false
	}
	g.starer, m.Target, g.ticks = m.Target, before, 0
	return true
}

func (g *stare) Continues(m *ai.Mob) bool {
	if g.starer == nil {
		return g.Nearest.Continues(m)
	}
	if !ai.Present(g.starer) || !g.staredAtBy(g.starer) {
		return false
	}
	g.enderman.provoked = true
	g.enderman.faceTarget(g.starer)
	return true
}

func (g *stare) Tick(m *ai.Mob) {
	const patience, lag = 5, 30
	e := g.enderman
	switch {
	case g.starer != nil:
		g.ticks++
		if g.ticks == patience {
			g.enrage()
		}
	case m.Target == nil:
	case g.staredAtBy(m.Target):
		g.ticks = 0
		if m.Near(m.Target, 4) {
			e.teleportAtRandom()
		}
	case !m.Near(m.Target, 16):
		g.ticks++
		if g.ticks > lag && e.teleportToward(m.Target) {
			g.ticks = 0
		}
	}
}

func (g *stare) enrage() {
	e := g.enderman
	e.Target, g.starer, g.ticks = g.starer, nil, 0
	e.MakeSound("mob.endermen.stare", 1, 1)
	e.switchTo(screamingIndex, true)
	e.Attribute(entity.SpeedKey).Apply(entity.StareBoost)
}

func (g *stare) Stop(m *ai.Mob) {
	g.starer = nil
	g.enderman.switchTo(screamingIndex, false)
	m.Attribute(entity.SpeedKey).Remove(entity.StareBoost.UUID)
	g.Nearest.Stop(m)
}

func (g *stare) staredAtBy(p *entity.Entity) bool {
	if p.Living.Armour()[item.Head].ID == item.OfBlock(block.Pumpkin) {
		return false
	}
	e := g.enderman
	line := e.Pos.Up(float64(e.Height) / 2).Sub(p.Eyes())
	yaw, pitch := entity.Radians(p.HeadYaw), entity.Radians(p.Pitch)
	look := geom.Vec{X: float64(-geom.Sin(yaw) * geom.Cos(pitch)), Y: float64(-geom.Sin(pitch)), Z: float64(geom.Cos(yaw) * geom.Cos(pitch))}
	cosine := 1 - look.Normalise().DistSq(line.Normalise())/2
	return cosine > 1-0.025/math.Sqrt(line.LenSq()) && p.Living.Sees(&e.Entity)
}
