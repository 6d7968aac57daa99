package object

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	crystalHealthIndex metadata.Index = 8 // always 5, from its first tick

	crystalPower = 6
)

// CrystalKind is the ender crystal, which heals the dragon.
var CrystalKind = entity.KindNamed("EnderCrystal")

type crystal struct {
	entity.Entity
	struck bool // and waits for a tick with room for its blast
}

// MakeCrystal is the maker of ender crystals.
func MakeCrystal(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &crystal{}
	l.Init(c, kind, geom.Vec{})
	c.Solid = true
	return c
}

func (c *crystal) Update() {
	c.Motion = geom.Vec{}
	c.Metadata.SetInt(crystalHealthIndex, 5)
	w, cell := c.Level.World, c.Pos.Block()
	if c.struck {
		c.explode()
	} else if w.Dimension == world.End && !w.Block(cell).Is(block.Fire) {
		w.SetBlock(cell, block.Fire.With(0))
	}
}

// Suffer explodes on any damage.
func (c *crystal) Suffer(entity.Damage) bool {
	c.struck = true
	c.explode()
	return true
}

func (c *crystal) explode() {
	if !c.Removed && c.Level.AdmitChainedBlast() {
		c.Removed = true
		c.Level.Hooks.Explode(c.Pos, crystalPower, nil)
	}
}

func (*crystal) Load(nbt.Compound) error { return nil }
func (*crystal) Save(*nbt.Compound)      {}
