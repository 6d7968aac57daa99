package entity

import (
	"iter"

	"mc47/internal/geom"
)

// maxParts is a dragon's.
const maxParts = 7

// partKind is in no table: parts are never sent, saved, summoned or selected.
var partKind = &Kind{Name: "Part", CreatureKind: "other", Width: 1, Height: 1, EyeHeight: 0.85}

// Jointed is an actor that is hit only through its parts.
type Jointed interface {
	Actor
	// SufferIn takes the damage that is offered to one of them.
	SufferIn(part *Entity, d Damage)
}

// AddPart gives an actor that has just been initialised a box that blows, projectiles and blasts
// can hit. Clients take it for granted that the parts have the ids after the actor's own.
func (l *Level) AddPart(whole Jointed, width, height float32) *Entity {
	e := whole.Base()
	part := New(l.IDs.next(), partKind, e.Pos)
	part.Level, part.Whole = l, e
	part.Resize(width, height)
	part.EyeHeight = height * partKind.EyeHeight
	e.Parts, e.Solid = append(e.Parts, part), false
	return part
}

// Target finds what a client's click names: an entity or a part. It is nil if there is neither.
func (l *Level) Target(id ID) *Entity {
	e := l.byID[id]
	if e != nil {
		return e
	}
	for index := range ID(maxParts) {
		whole := l.byID[id-1-index]
		if whole != nil && int(index) < len(whole.Parts) {
			return whole.Parts[index]
		}
	}
	return nil
}

// Shootable visits what a projectile can hit in a region: the solid entities, and parts.
func (l *Level) Shootable(region geom.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for e := range l.Solids(region) {
			if !yield(e) {
				return
			}
		}
		l.parts.overlapping(region)(yield)
	}
}
