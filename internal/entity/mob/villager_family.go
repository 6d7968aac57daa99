package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
)

// court has two willing villagers meet, and have a child.
type court struct {
	v, partner *villager
	village    *village
	left       int
}

func (*court) Uses() ai.Uses { return ai.Move | ai.Look }

func (g *court) Start(m *ai.Mob) bool {
	v := g.v
	if v.growth != 0 || !m.OneIn(500) {
		return false
	}
	village := v.population.villages.near(m.Pos.Block(), 0)
	if village == nil || !village.wantsChildren() || !v.becomeWilling() {
		return false
	}
	partner := villagerOf(m.Nearest(VillagerKind, 8, 3, nil))
	if partner == nil || partner.growth != 0 || !partner.becomeWilling() {
		return false
	}
	g.partner, g.village, g.left, v.courting = partner, village, 300, true
	return true
}

func (g *court) Continues(*ai.Mob) bool {
	return g.left >= 0 && g.village.wantsChildren() && g.v.growth == 0 && g.v.willing && ai.Present(&g.partner.Entity)
}

func (g *court) Stop(*ai.Mob) { g.partner, g.village, g.v.courting = nil, nil, false }

func (g *court) Tick(m *ai.Mob) {
	g.left--
	m.LookAtRates(g.partner.Eyes(), ai.GlanceRate, ai.AttackRate)
	if m.DistSq(&g.partner.Entity) > 1.5*1.5 {
		m.Navigator.Chase(&g.partner.Entity, 0.25)
	} else if g.left == 0 && g.partner.courting {
		g.haveChild()
	}
	if m.OneIn(35) {
		g.v.Show(statusCourting)
	}
}

func (g *court) haveChild() {
	child := g.v.bear(g.partner)
	if child == nil {
		return
	}
	child.core().Show(statusCourting)
	for _, parent := range [...]*villager{g.v, g.partner} {
		parent.SetGrowth(afterBirth)
		parent.willing = false
	}
}

// inherit takes nothing from its parents.
func (v *villager) inherit(_, _ Species) { v.Born(nil) }

// playTag has a child chase another, or run about.
type playTag struct {
	v      *villager
	chased *entity.Entity // may be nil
	left   int
}

func (*playTag) Uses() ai.Uses            { return ai.Move }
func (g *playTag) Continues(*ai.Mob) bool { return g.left > 0 }
func (g *playTag) Stop(*ai.Mob)           { g.chased, g.v.playing = nil, false }

func (g *playTag) Start(m *ai.Mob) bool {
	if !g.v.Young || !m.OneIn(400) {
		return false
	}
	g.chased = m.Nearest(VillagerKind, 6, 3, func(e *entity.Entity) bool { return villagerOf(e).Young && !villagerOf(e).playing })
	g.left, g.v.playing = 1000, g.chased != nil
	return true
}

func (g *playTag) Tick(m *ai.Mob) {
	const speed = 0.32
	g.left--
	switch present := ai.Present(g.chased); {
	case present && !m.Near(g.chased, 2):
		m.Navigator.Chase(g.chased, speed)
	case !present && !m.Navigator.Busy():
		m.WalkToSpot(16, 3, geom.Vec{}, speed)
	}
}

// takePoppy has a child watch a golem that offers one, and at some point walk up.
type takePoppy struct {
	v      *villager
	golem  *ironGolem
	goesAt int // ticks left of the offer
}

func (*takePoppy) Uses() ai.Uses { return ai.Move | ai.Look }

func (g *takePoppy) Start(m *ai.Mob) bool {
	if !g.v.Young || !m.Level.World.IsDay() {
		return false
	}
	giver := m.Nearest(IronGolemKind, 6, 2, func(e *entity.Entity) bool { return e.Actor.(*ironGolem).poppyTicks > 0 })
	if giver == nil {
		return false
	}
	g.golem, g.goesAt = giver.Actor.(*ironGolem), m.Between(0, 319)
	return true
}

func (g *takePoppy) Continues(*ai.Mob) bool {
	return g.golem.poppyTicks > 0 && ai.Present(&g.golem.Entity)
}

func (g *takePoppy) Tick(m *ai.Mob) {
	m.Glare(&g.golem.Entity)
	if g.golem.poppyTicks == g.goesAt {
		m.Navigator.Chase(&g.golem.Entity, 0.5)
	}
}

func (g *takePoppy) Stop(m *ai.Mob) {
	g.golem = nil
	m.Navigator.Stop()
}
