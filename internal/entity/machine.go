package entity

import (
	"iter"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
)

// What follows is how machines find entities and act on them.

// Shovable is an actor that takes a piston's shove in a way of its own.
type Shovable interface{ Shoved(d geom.Vec) }

// Within visits the entities whose boxes overlap a region, spectators aside, in no
// order. The visitor may not move them.
func (l *Level) Within(region geom.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { l.visitWithin(region, yield) }
}

func (l *Level) visitWithin(region geom.Box, yield func(*Entity) bool) {
	for e := range l.Solids(region) {
		if !yield(e) {
			return
		}
	}
	l.loose.overlapping(region)(yield)
}

// ItemsIn lists the dropped items in a region, in vanilla's order. Of a heap it finds
// only some. The list is valid until the next search.
func (l *Level) ItemsIn(region geom.Box) []*Entity {
	return l.gather(&l.touchers, region, 0, func(e *Entity) bool { return e.Kind == ItemKind })
}

// Leave is what remains of a dropped item after a hopper's try, which may be all or nothing.
func (it *Item) Leave(rest item.Stack) {
	if rest.Empty() {
		it.Removed = true
		return
	}
	it.stack = rest
	it.Metadata.SetItem(metadata.DroppedStack, rest)
	it.joinPiles()
}

// Shove is a move with collision that a piston forces on it. A player's client makes its own.
func (e *Entity) Shove(d geom.Vec) {
	shovable, ownWay := e.Actor.(Shovable)
	switch {
	case ownWay:
		shovable.Shoved(d)
	case e.Living != nil:
		out := e.Move(&e.Level.Space, d)
		if e.Player == nil {
			e.Living.Fall(out.Moved.Y, e.OnGround)
		}
		e.Living.feel(out)
	default:
		e.driftBy(d)
	}
	e.Level.follow(e)
}

// rouseHoppers follows the arrival or a move of what they may take from: an item or a cart.
func (e *Entity) rouseHoppers() {
	if e.Living == nil {
		e.Level.World.Rouse(e.Pos.Block())
	}
}

// Gaussian draws each axis from a normal distribution.
func (l *Level) Gaussian(deviation float64) geom.Vec {
	return geom.Vec{X: l.Rand.NormFloat64(), Y: l.Rand.NormFloat64(), Z: l.Rand.NormFloat64()}.Scale(deviation)
}

// Stack is what a dropped item holds.
func (it *Item) Stack() item.Stack { return it.stack }
