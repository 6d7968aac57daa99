package mob

import (
	"cmp"
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

// heir is a species whose young take after their parents, who are of its own type.
type heir interface{ inherit(bearer, partner Species) }

// grower is a species that embeds Ageable.
type grower interface{ SetGrowth(ticks int) }

// breeder is a species that embeds Animal.
type breeder interface {
	Species
	animal() *Animal
	// matesWith is asked about another of its kind, when both are in love.
	matesWith(other breeder) bool
}

func (a *Animal) animal() *Animal        { return a }
func (a *Animal) matesWith(breeder) bool { return true }

// bear adds a newborn where the mob stands. It is nil if the chunk has no room.
func (a *Ageable) bear(partner Species) Species {
	if !a.Level.HasRoom(a.Pos) {
		return nil
	}
	young := New(a.Level, a.Kind, a.Pos)
	child, inherits := young.(heir)
	if inherits {
		child.inherit(a.self, partner)
	}
	young.(grower).SetGrowth(newborn)
	a.Level.Add(young.Base())
	return young
}

// Use answers a spawn egg of its own kind with a baby.
func (a *Ageable) Use(p *entity.Player) bool {
	egg := *p.Held()
	if KindOfEgg(egg) != a.Kind {
		return false
	}
	young := a.bear(a.self)
	if young != nil {
		young.core().nameAfter(egg)
		useUp(p)
	}
	return true
}

// animalMate walks to another animal that is in love, and breeds.
type animalMate struct {
	own   *Animal
	speed float64

	partner breeder
	ticks   int
}

const courtshipTicks = 60

func (*animalMate) Uses() ai.Uses  { return ai.Move | ai.Look }
func (g *animalMate) Stop(*ai.Mob) { g.partner, g.ticks = nil, 0 }

func (g *animalMate) Start(m *ai.Mob) bool {
	if g.own.love == 0 {
		return false
	}
	found := m.Nearest(m.Kind, 8, 8, g.suits)
	if found != nil {
		g.partner = found.Actor.(breeder)
	}
	return found != nil
}

func (g *animalMate) suits(e *entity.Entity) bool {
	other := e.Actor.(breeder)
	return other.animal().love > 0 && g.own.self.(breeder).matesWith(other)
}

func (g *animalMate) Continues(*ai.Mob) bool {
	return ai.Present(g.partner.Base()) && g.partner.animal().love > 0 && g.own.love > 0 && g.ticks < courtshipTicks
}

func (g *animalMate) Tick(m *ai.Mob) {
	partner := g.partner.Base()
	m.LookAt(partner.Eyes())
	m.Navigator.Chase(partner, g.speed)
	g.ticks++
	if g.ticks >= courtshipTicks && m.Near(partner, 3) {
		g.own.breed(g.partner)
	}
}

func (a *Animal) breed(partner breeder) {
	other := partner.animal()
	if a.bear(partner) == nil {
		return
	}
	a.creditBreeder(cmp.Or(a.fedBy, other.fedBy))
	for _, parent := range [...]*Animal{a, other} {
		parent.SetGrowth(afterBirth)
		parent.love, parent.fedBy = 0, 0
	}
	if a.Level.World.Rules.On(world.DoMobLoot) {
		a.Level.SpawnOrb(a.Pos, a.Between(1, 7))
	}
}

func (a *Animal) creditBreeder(id entity.ID) {
	e := a.Level.Entity(id)
	if e == nil || e.Player == nil {
		return
	}
	e.Player.Count(stat.AnimalsBred, 1)
	if a.Kind == CowKind || a.Kind == MooshroomKind {
		e.Player.Count(stat.BreedCow, 1)
	}
}

// followParent keeps a young animal near an adult of its kind.
type followParent struct {
	own   *Animal
	speed float64

	parent   *entity.Entity
	pathWait int
}

const parentNear = 3 // blocks

func (*followParent) Uses() ai.Uses  { return 0 }
func (g *followParent) Stop(*ai.Mob) { g.parent = nil }

func (g *followParent) Start(m *ai.Mob) bool {
	const maxLookedAt = 128 // or each calf of a crowded pen would look at all the others
	if !g.own.Young {
		return false
	}
	g.parent, g.pathWait = nil, 0
	least, looked := math.Inf(1), 0
	for e := range m.Within(m.Kind, 8, 4) {
		distance := m.DistSq(e)
		if distance < least && !Of(e).Young {
			g.parent, least = e, distance
		}
		looked++
		if least < parentNear*parentNear || looked == maxLookedAt {
			break
		}
	}
	return g.Continues(m)
}

func (g *followParent) Continues(m *ai.Mob) bool {
	return g.own.Young && ai.Present(g.parent) && !m.Near(g.parent, parentNear) && m.Near(g.parent, 16)
}

func (g *followParent) Tick(m *ai.Mob) {
	g.pathWait--
	if g.pathWait <= 0 {
		g.pathWait = 10
		m.Navigator.Chase(g.parent, g.speed)
	}
}
