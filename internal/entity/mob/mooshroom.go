package mob

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/item"
)

type mooshroom struct{ cow }

func makeMooshroom(l *entity.Level, kind *entity.Kind) entity.Actor {
	m := &mooshroom{}
	m.init(m, l, kind)
	m.listGoals()
	return m
}

func (m *mooshroom) MaySpawn() bool { return m.standsLitOn(block.Mycelium) }

func (m *mooshroom) Use(p *entity.Player) bool {
	held := p.Held().ID
	switch {
	case held == item.Bowl && !m.Young:
		fillHeld(p, item.MushroomStew)
	case held == item.Shears && !m.Young:
		m.shear()
		p.WearHeld(1)
	default:
		return m.cow.Use(p)
	}
	return true
}

// shear leaves a plain cow in its place.
func (m *mooshroom) shear() {
	const mushrooms = 5
	m.Unleash(true)
	m.Removed = true
	shorn := New(m.Level, CowKind, m.Pos).core()
	shorn.Look, shorn.BodyYaw = m.Look, m.BodyYaw
	shorn.SetHealth(m.Health())
	if m.CustomName() != "" {
		shorn.Rename(m.CustomName())
	}
	m.Level.Add(&shorn.Entity)
	for range mushrooms {
		m.Level.Spill(m.Pos.Up(float64(m.Height)), item.One(item.OfBlock(block.RedMushroom)))
	}
	m.MakeSound("mob.sheep.shear", 1, 1)
}
