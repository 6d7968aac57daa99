package mob

import (
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/world"
)

var magmaBreed = slimeBreed{
	smallHop: "mob.magmacube.small", bigHop: "mob.magmacube.big", landsAloudFrom: 1,
	patience: 4, extraHarm: 2, armourPerSize: 3,
}

type magmaCube struct{ slime }

func makeMagmaCube(l *entity.Level, kind *entity.Kind) entity.Actor {
	m := &magmaCube{}
	m.initSlime(m, l, kind, &magmaBreed)
	m.FallsSoftly = true
	return m
}

func (m *magmaCube) MaySpawn() bool { return m.Level.World.Difficulty != world.Peaceful }

// TakeOff is the higher the larger it is.
func (m *magmaCube) TakeOff() { m.leap(0.42, 0.1) }

// Propel leaps in lava, where others swim.
func (m *magmaCube) Propel() {
	if m.Jumping && !m.InWater && m.InLava(&m.Level.Space) {
		m.leap(0.22, 0.05)
	}
	m.Mob.Propel()
}

func (m *magmaCube) leap(speed, perSize float32) {
	m.Motion.Y, m.Airborne = float64(speed+float32(perSize*float32(m.size))), true
}

func (m *magmaCube) DropLoot(looting int) {
	if m.size > 1 {
		m.Drop(Loot{Item: item.MagmaCream, Min: -2, Max: 1, Looting: Extra}, looting)
	}
}
