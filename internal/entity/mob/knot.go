package mob

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// KnotKind ties leads to a fence. It has no maker, since it is not saved: its mobs make it again.
var KnotKind = entity.KindNamed("LeashKnot")

type knot struct {
	entity.Entity
	undone bool // it is gone for good, and not only with its chunk
}

// knotAt finds the knot on a fence, or adds one.
func knotAt(l *entity.Level, fence geom.BlockPos) *entity.Entity {
	centre := fence.Centre()
	box := geom.BoxAt(centre.Up(-0.125), 0.375, 0.5)
	for e := range l.Solids(box) {
		if e.Kind == KnotKind && !e.Removed {
			return e
		}
	}
	k := &knot{}
	l.Init(k, KnotKind, centre)
	k.Hanging, k.Solid, k.Box = &entity.Hanging{Cell: fence}, true, box
	l.Add(&k.Entity)
	return &k.Entity
}

// ledNear lists the mobs that a holder leads, of those near a point.
func ledNear(holder *entity.Entity, at geom.Vec) (led []*Mob) {
	const reach = 7
	for e := range holder.Level.LivingIn(nil, geom.Box{Min: at, Max: at}.Grow(reach, reach, reach)) {
		if e.LedBy == holder {
			led = append(led, Of(e))
		}
	}
	return led
}

// TieToFence ties the mobs that a player leads to a fence, and reports whether there were any.
func TieToFence(p *entity.Player, fence geom.BlockPos) bool {
	led := ledNear(&p.Entity, fence.Corner())
	for _, m := range led {
		m.leashTo(knotAt(p.Level, fence))
	}
	return len(led) > 0
}

func (k *knot) Load(nbt.Compound) error { return nil }
func (k *knot) Save(*nbt.Compound)      {}

func (k *knot) undo() { k.undone, k.Removed = true, true }

func (k *knot) Update() {
	const checkPeriod = 101
	w, cell := k.Level.World, k.Hanging.Cell
	if k.Pos != cell.Centre() || k.Age%checkPeriod == 0 && !w.Block(cell).IsFence() && !w.StandIn(k.Box) {
		k.undo()
	}
}

func (k *knot) Suffer(entity.Damage) bool {
	k.undo()
	return true
}

// Interact ties more mobs, or else undoes the knot. A creative player leaves no leads behind.
func (k *knot) Interact(p *entity.Player) bool {
	if p.Held().ID == item.Lead && TieToFence(p, k.Hanging.Cell) {
		return true
	}
	k.undo()
	if p.Mode == entity.Creative {
		for _, m := range ledNear(&k.Entity, k.Pos) {
			m.Unleash(false)
		}
	}
	return true
}
