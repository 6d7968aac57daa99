package mob

import (
	"mc47/internal/entity/ai"
	"mc47/internal/item"
)

// sunStrikes rolls for a tick in the open by day.
func (m *Mob) sunStrikes() bool {
	if !m.Level.World.IsDay() || !m.UnderSky(m.Pos.Up(0.5).Block()) {
		return false
	}
	brightness := m.Brightness()
	return brightness > 0.5 && m.Chance((brightness-0.4)/15)
}

// burnInSun ignites one of the undead, or wears what it has on its head.
func (m *Mob) burnInSun() {
	if !m.sunStrikes() {
		return
	}
	head := &m.Armour()[item.Head]
	if head.Empty() {
		m.Ignite(8)
	} else {
		m.Wear(head, m.Between(0, 1))
	}
}

// fleeSun takes a burning mob to the shade.
type fleeSun struct{ ai.Walk }

func (*fleeSun) Start(m *ai.Mob) bool {
	here := m.Pos.Block()
	if m.Fire <= 0 || !m.Level.World.IsDay() || !m.UnderSky(here) {
		return false
	}
	for range 10 {
		cell := here.Add(m.Between(-10, 9), m.Between(-3, 2), m.Between(-10, 9))
		if !m.UnderSky(cell) && m.BrightnessAt(cell) > 0.5 {
			m.Navigator.MoveTo(cell, 1)
			return true
		}
	}
	return false
}
