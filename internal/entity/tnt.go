package entity

import (
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

const tntPower = 4

// tnt is a block of TNT whose fuse burns.
type tnt struct {
	Entity
	fuse    int
	igniter *Player
}

// SpawnTNT adds primed TNT in a cell, with a fuse of some ticks. The igniter may be nil.
func (l *Level) SpawnTNT(pos geom.BlockPos, fuse int, igniter *Player) *Entity {
	t := l.newTNT(pos.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}), fuse)
	t.igniter, t.Motion = igniter, l.sideways(0.02).Up(hop)
	l.Add(&t.Entity)
	return &t.Entity
}

func (l *Level) newTNT(at geom.Vec, fuse int) *tnt {
	t := &tnt{fuse: fuse}
	l.spawn(&t.Entity, t, tntKind, at)
	t.solid = true
	return t
}

func (t *tnt) update() {
	t.tumble()
	t.fuse--
	if t.fuse >= 0 {
		t.feelWater(t.waterline())
		return
	}
	t.Removed = true
	if t.level.Explode != nil {
		t.level.Explode(t.Pos.Up(float64(t.Height/16)), tntPower, t.igniter)
	}
}

func (l *Level) loadTNT(saved nbt.Compound) *Entity {
	return &l.newTNT(geom.Vec{}, int(number[int8](saved, "Fuse"))).Entity
}

func (t *tnt) save(c *nbt.Compound) { c.Set("Fuse", nbt.Byte(t.fuse)) }
