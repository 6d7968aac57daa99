package object

import (
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

const tntPower = 4

// tnt is a block of TNT whose fuse burns.
type tnt struct {
	entity.Entity
	fuse    int
	igniter *entity.Entity
}

// SpawnTNT adds primed TNT in a cell, with a fuse of some ticks. The igniter may be nil.
func SpawnTNT(l *entity.Level, pos geom.BlockPos, fuse int, igniter *entity.Entity) *entity.Entity {
	t := newTNT(l, pos.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}), fuse)
	t.igniter, t.Motion = igniter, l.Sideways(0.02).Up(entity.Hop)
	l.Add(&t.Entity)
	return &t.Entity
}

// MakeTNT is the maker of primed TNT.
func MakeTNT(l *entity.Level, _ *entity.Kind) entity.Actor { return newTNT(l, geom.Vec{}, 0) }

func newTNT(l *entity.Level, at geom.Vec, fuse int) *tnt {
	t := &tnt{fuse: fuse}
	l.Init(t, entity.TNTKind, at)
	t.Solid = true
	return t
}

func (t *tnt) Update() {
	t.Tumble()
	t.fuse--
	if t.fuse >= 0 {
		t.FeelWater(t.Waterline())
		return
	}
	t.Removed = true
	t.Level.Hooks.Explode(t.Pos.Up(float64(t.Height/16)), tntPower, t.igniter)
}

func (t *tnt) Load(saved nbt.Compound) error {
	t.fuse = int(tag.Number[int8](saved, "Fuse"))
	return nil
}

func (t *tnt) Save(c *nbt.Compound) { c.Set("Fuse", nbt.Byte(t.fuse)) }
