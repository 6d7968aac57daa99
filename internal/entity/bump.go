package entity

import (
	"iter"
	"math"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

// bumpReach is by how much an entity's box is grown sideways to find what it pushes.
const bumpReach = float64(float32(0.2))

// Once a tick's vehicles have met maxContacts entities, each further search finds only a few.
const (
	maxContacts = 50_000
	fewContacts = 4
)

// The vehicles that the rules of other entities refer to.
var (
	BoatKind         = KindNamed("Boat")
	RideableCartKind = KindNamed("MinecartRideable")
)

// Bumper is a boat or a cart. Bump is what it and a visitor do to each other, in the visitor's turn.
type Bumper interface{ Bump(visitor *Entity) }

// bumpersLike lists a vehicle with the others of its sort.
func (l *Level) bumpersLike(e *Entity) *grid {
	if e.Kind == BoatKind {
		return &l.boats
	}
	return &l.carts
}

// admitContact reports whether a search that has found some entities may take another.
func (l *Level) admitContact(found int) bool {
	l.contacts++
	return found < fewContacts || l.contacts <= maxContacts
}

// BumpItsLike has a boat bump the boats that it touches, or a cart the carts.
func (e *Entity) BumpItsLike() {
	l := e.Level
	another := func(other *Entity) bool { return other != e && other != e.Rider && l.admitContact(len(l.found)) }
	for _, other := range l.gather(l.bumpersLike(e), e.Box.Grow(bumpReach, 0, bumpReach), 0, another) {
		other.Actor.(Bumper).Bump(e)
	}
}

// Carts visits the carts in a region, in no order. Of a heap it finds only some.
func (l *Level) Carts(region geom.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { l.visitSample(&l.carts, region, 0, yield) }
}

// PushNeighbours pushes apart the living that overlap, and bumps vehicles. For a player this changes
// only the motion that the server simulates, so it is felt only in the next knockback.
func (lv *Living) PushNeighbours() {
	if lv.NoClip || lv.Unpushable {
		return
	}
	if lv.Inanimate {
		lv.boardCarts()
		return
	}
	l, reach, alone := lv.Level, lv.Box.Grow(bumpReach, 0, bumpReach), lv.stands()
	if !alone || !l.stirs.leaves(lv.standing.alone, &reach) {
		l.visitSample(&l.solid, reach, 0, func(e *Entity) bool { // or a full pen would cost its square
			if e.Living != lv && e.pushable() {
				alone = false
				lv.push(e, &reach)
			}
			return true
		})
	}
	lv.standing.alone = 0
	if alone {
		lv.standing.alone = l.stirs.alone()
	}
}

func (lv *Living) push(e *Entity, reach *geom.Box) {
	switch {
	case !e.foundIn(reach):
	case e.Living != nil:
		lv.PushApart(e)
	default:
		e.Actor.(Bumper).Bump(&lv.Entity)
	}
}

// boardCarts is all the pushing that an armour stand does.
func (lv *Living) boardCarts() {
	const nearSq = 0.2
	near := func(e *Entity) bool { return e.Kind == RideableCartKind && e.Pos.DistSq(lv.Pos) <= nearSq }
	for _, cart := range lv.Level.gather(&lv.Level.carts, lv.Box, 0, near) {
		cart.Actor.(Bumper).Bump(&lv.Entity)
	}
}

// PushApart pushes two entities away from each other. One that has a rider stays as it is.
func (e *Entity) PushApart(other *Entity) {
	const tooClose, strength = float64(float32(0.01)), float64(float32(0.05))
	dx, dz := e.Pos.X-other.Pos.X, e.Pos.Z-other.Pos.Z
	gap := max(math.Abs(dx), math.Abs(dz))
	if gap < tooClose || other.NoClip || other == e.Rider || other == e.Vehicle {
		return
	}
	root := float64(geom.Sqrtf(gap))
	push := geom.Vec{X: dx / root, Z: dz / root}.Scale(min(1, 1/root)).Scale(strength)
	if e.Rider == nil {
		e.Push(push)
	}
	if other.Rider == nil {
		other.Push(push.Scale(-1))
	}
}

func (e *Entity) pushable() bool {
	return e.StoppedBy != physics.Boats || e.Living != nil && !e.Living.Inanimate && !e.Living.Unpushable
}

// AppendObstacles adds the boxes of the entities in a region that would stop a body. Of a heap it finds only some.
func (l *Level) AppendObstacles(boxes []geom.Box, b *physics.Body, region geom.Box) []geom.Box {
	blocks := len(boxes)
	keep := func(e *Entity) bool {
		spectates := e.Player != nil && e.Player.Mode == Spectator
		if &e.Body != b && !spectates && (b.StoppedBy == physics.AllEntities || e.pushable()) {
			boxes = append(boxes, e.Box)
		}
		return l.admitContact(len(boxes) - blocks)
	}
	switch b.StoppedBy {
	case physics.Boats:
		l.visitSample(&l.boats, region, 0, keep)
	case physics.PushableEntities:
		l.visitSample(&l.solid, region, 0, keep)
	case physics.AllEntities:
		l.visitSample(&l.solid, region, 0, keep)
		l.visitSample(&l.loose, region, 0, keep)
	}
	return boxes
}
