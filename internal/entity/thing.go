package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

// What follows is shared by the entities that are not players.

const (
	thingGravity = float64(float32(0.04))
	thingDrag    = float32(0.98)

	// maxSpeed keeps an entity within the chunks that are known to be loaded, and
	// the blocks that its move must look at few, whatever blasts and pushes add up to.
	maxSpeed = 15
)

// spawn makes an entity that is part of self. It is not in the level yet.
func (l *Level) spawn(e *Entity, self updater, kind *Kind, pos geom.Vec) {
	e.init(l.newID(), kind, pos)
	e.self, e.level, e.SpawnData = self, l, kind.ObjectData
}

func (e *Entity) makeSound(name string, volume, pitch float32) {
	if e.Metadata.Int(metadata.Silent) == 0 {
		e.level.PlaySound(Sound{Name: name, At: e.Pos, Volume: volume, Pitch: pitch, Maker: e.Player})
	}
}

// endure is what water, fire and the void do to a thing: vanilla's onEntityUpdate.
func (e *Entity) endure(waterReach geom.Box) {
	e.feelWater(waterReach)
	e.splashes = e.Kind != OrbKind // nor does TNT, which never comes here
	e.burn()
	if e.Pos.Y < voidDepth {
		e.Removed = true
	}
}

// middle is the part of the box that most entities feel liquids with. Vanilla
// takes 0.4 off both ends, which turns a short box inside out: it then reaches
// beyond them.
func (e *Entity) middle(sideInset float64) geom.Box {
	box := e.Box.Grow(-sideInset, -fluidInset, -sideInset)
	box.Min.Y, box.Max.Y = min(box.Min.Y, box.Max.Y), max(box.Min.Y, box.Max.Y)
	return box
}

func (e *Entity) waterline() geom.Box { return e.middle(0).Shrink(0.001) }

// feelWater is the water check of a thing, which feels with a region of its own.
func (e *Entity) feelWater(region geom.Box) {
	wasDry := !e.InWater
	e.InWater = e.level.Space.Touches(region, block.State.IsWater)
	if !e.InWater {
		return
	}
	probe := physics.Body{Box: region.Grow(0, fluidInset, 0), Motion: e.Motion}
	probe.CheckWater(&e.level.Space)
	e.Motion, e.FallDistance, e.Fire = probe.Motion, 0, 0
	if wasDry && e.splashes {
		e.makeWaterSound("game.neutral.swim.splash", 0.2)
	}
}

// drift moves a thing by its motion, with collision.
func (e *Entity) drift() {
	e.limitSpeed()
	out := e.Move(&e.level.Space, e.Motion)
	if e.NoClip {
		return
	}
	if !e.OnGround && out.Moved.Y < 0 {
		e.FallDistance = float32(float64(e.FallDistance) - out.Moved.Y)
	} else if e.OnGround && e.FallDistance > 0 {
		e.landOn(out.UnderfootAt)
		e.FallDistance = 0
	}
	e.feelContact(out)
}

func (e *Entity) limitSpeed() {
	for _, v := range [...]*float64{&e.Motion.X, &e.Motion.Y, &e.Motion.Z} {
		*v = max(-maxSpeed, min(*v, maxSpeed))
	}
}

func (e *Entity) landOn(pos geom.BlockPos) {
	if e.level.Landed != nil {
		e.level.Landed(e, pos, e.FallDistance)
	}
}

// tumble is a tick of the motion of TNT and falling blocks.
func (e *Entity) tumble() {
	const groundDrag = float64(float32(0.7))
	e.Motion.Y -= thingGravity
	e.drift()
	e.Motion = e.Motion.Scale(float64(thingDrag))
	if e.OnGround {
		e.Motion = geom.Vec{X: e.Motion.X * groundDrag, Y: e.Motion.Y * -0.5, Z: e.Motion.Z * groundDrag}
	}
}

// slide is the drag on items and orbs, which depends on the ground. It
// returns the horizontal drag.
func (e *Entity) slide(bounce float64) (drag float32) {
	drag = thingDrag
	e.Motion.Y *= float64(thingDrag)
	if e.OnGround {
		drag *= e.level.World.Block(e.Pos.Block().Side(geom.Down)).Kind().Slipperiness
		e.Motion.Y *= -bounce
	}
	e.Motion.X *= float64(drag)
	e.Motion.Z *= float64(drag)
	return drag
}

// hopOutOfLava makes an item or an orb jump and hiss.
func (e *Entity) hopOutOfLava() {
	if l := e.level; l.World.Block(e.Pos.Block()).IsLava() {
		e.Motion = geom.Vec{X: float64(l.spread(0.2)), Y: float64(float32(0.2)), Z: float64(l.spread(0.2))}
		e.makeSound("random.fizz", 0.4, 2+l.upTo(0.4))
	}
}

// escapeBlocks sends a thing that is stuck toward the nearest open side, never
// down, and reports whether it is stuck.
func (e *Entity) escapeBlocks() bool {
	l, centre := e.level, e.Pos.Up(float64(e.Height)/2)
	pos := centre.Block()
	if l.Space.Clear(&e.Body, e.Box) && !l.fullCube(pos) {
		return false
	}
	in := centre.Sub(pos.Corner())
	axis, sign, nearest := &e.Motion.Y, 1.0, 2.0
	for _, way := range [...]struct {
		face           geom.Face
		axis           *float64
		sign, distance float64
	}{
		{geom.West, &e.Motion.X, -1, in.X}, {geom.East, &e.Motion.X, 1, 1 - in.X}, {geom.Up, &e.Motion.Y, 1, 1 - in.Y},
		{geom.North, &e.Motion.Z, -1, in.Z}, {geom.South, &e.Motion.Z, 1, 1 - in.Z},
	} {
		if way.distance < nearest && !l.fullCube(pos.Side(way.face)) {
			axis, sign, nearest = way.axis, way.sign, way.distance
		}
	}
	*axis = sign * float64(0.1+l.upTo(0.2))
	return true
}

func (l *Level) fullCube(pos geom.BlockPos) bool {
	boxes := l.World.Block(pos).Collision(l.World, pos)
	if len(boxes) == 0 {
		return false
	}
	size := boxes[0].Max.Sub(boxes[0].Min)
	return size.X+size.Y+size.Z >= 3
}

// frailty is the health of an item or an orb.
type frailty int

const thingHealth frailty = 5

func (f *frailty) suffer(e *Entity, amount float32) {
	e.VelocityChanged = true
	*f = frailty(geom.Trunc(float64(float32(*f) - amount)))
	if *f <= 0 {
		e.Removed = true
	}
}
