package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	builtIndex metadata.Index = 16 // 1 if a player has built it

	statusGolemStrike entity.Status = 4
	statusPoppy       entity.Status = 11
)

type ironGolem struct {
	Mob
	resident
	poppyTicks int // left of its offer
}

func makeIronGolem(l *entity.Level, kind *entity.Kind) entity.Actor {
	g := &ironGolem{}
	g.init(g, l, kind)
	g.FallsSoftly, g.Gills = true, true
	g.Goals.Add(1, &ai.Melee{Speed: 1, Dogged: true})
	g.Goals.Add(2, &ai.Approach{Speed: 0.9, Range: 32})
	g.Goals.Add(3, &patrol{Speed: 0.6, NightOnly: true})
	g.Goals.Add(4, &ai.GoHome{Speed: 1})
	g.Goals.Add(5, &offerPoppy{golem: g})
	g.Goals.Add(6, &ai.Wander{Speed: 0.6})
	g.Goals.Add(7, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	g.Goals.Add(8, &ai.LookAround{})
	g.Targets.Add(1, &defendVillage{golem: g})
	g.Targets.Add(2, &ai.Revenge{})
	visibleFoe := func(e *entity.Entity) bool { return golemFoe(e) && !e.Metadata.Flag(metadata.Invisible) }
	g.Targets.Add(3, &ai.Nearest{Only: visibleFoe, Reachable: true})
	return g
}

func golemFoe(e *entity.Entity) bool { return Hostile(e.Kind) && e.Kind != CreeperKind }

func (g *ironGolem) built() bool { return g.Metadata.Int(builtIndex) != 0 }

func (g *ironGolem) MayTarget(e *entity.Entity) bool {
	return e.Kind != CreeperKind && (e.Player == nil || !g.built())
}

// Think also turns it against what it bumps into.
func (g *ironGolem) Think() {
	g.settle(&g.Mob, 0.6)
	if !g.OneIn(20) {
		return
	}
	bumped := g.Nearest(nil, 0.2, 0, golemFoe)
	if bumped != nil {
		g.Target = bumped
	}
}

func (g *ironGolem) Strike(target *entity.Entity) bool {
	g.Show(statusGolemStrike)
	accepted := g.Hit(target, float32(g.Between(7, 21)))
	if accepted {
		target.Motion.Y += float64(float32(0.4))
	}
	g.MakeSound("mob.irongolem.throw", 1, 1)
	return accepted
}

func (g *ironGolem) Die(d entity.Damage) {
	if !g.built() && g.village != nil && d.By != nil && d.By.Player != nil {
		g.village.changeReputation(d.By.Player, -5)
	}
	g.Mob.Die(d)
}

func (g *ironGolem) Load(saved nbt.Compound) error {
	g.Metadata.SetInt(builtIndex, int32(nbt.Bool(nbt.Flag(saved, "PlayerCreated"))))
	return g.Mob.Load(saved)
}

func (g *ironGolem) Save(c *nbt.Compound) {
	g.Mob.Save(c)
	c.Set("PlayerCreated", nbt.Bool(g.built()))
}

// defendVillage targets whoever has hurt a villager, or a player whom the village hates.
type defendVillage struct {
	golem *ironGolem
	ai.Pursuit
}

func (g *defendVillage) Start(m *ai.Mob) bool {
	village := g.golem.village
	if village == nil {
		return false
	}
	var nearest *entity.Entity
	consider := func(e *entity.Entity) {
		if nearest == nil || m.DistSq(e) < m.DistSq(nearest) {
			nearest = e
		}
	}
	for _, a := range village.aggressors {
		consider(a.Entity)
	}
	if g.pursue(m, nearest) {
		return true
	}
	if !m.OneIn(20) {
		return false
	}
	nearest = nil
	for _, p := range m.Level.Players() {
		known := village.reputationOf(p)
		if known != nil && known.score <= hatedReputation {
			consider(&p.Entity)
		}
	}
	return g.pursue(m, nearest)
}

func (*defendVillage) pursue(m *ai.Mob, e *entity.Entity) bool {
	if !m.Suitable(e) || !m.Reaches(e) {
		return false
	}
	m.Target = e
	return true
}

// offerPoppy holds one out to a villager.
type offerPoppy struct {
	golem    *ironGolem
	villager *entity.Entity
}

func (*offerPoppy) Uses() ai.Uses            { return ai.Move | ai.Look }
func (g *offerPoppy) Continues(*ai.Mob) bool { return g.golem.poppyTicks > 0 }

func (g *offerPoppy) Start(m *ai.Mob) bool {
	if !m.OneIn(8000) || !m.Level.World.IsDay() {
		return false
	}
	g.villager = m.Nearest(VillagerKind, 6, 2, nil)
	if g.villager == nil {
		return false
	}
	g.golem.poppyTicks = 400
	g.golem.Show(statusPoppy)
	return true
}

func (g *offerPoppy) Tick(m *ai.Mob) {
	g.golem.poppyTicks--
	m.Glare(g.villager)
}

func (g *offerPoppy) Stop(*ai.Mob) {
	g.villager, g.golem.poppyTicks = nil, 0
	g.golem.Show(statusPoppy)
}
