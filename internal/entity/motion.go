package entity

import (
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// What follows is shared by objects: the entities that do not live.

const (
	// Gravity is that of items, TNT and falling blocks.
	Gravity    = float64(float32(0.04))
	objectDrag = float32(0.98)

	// maxSpeed keeps an entity within the chunks that are known to be loaded, and
	// the blocks that its move must look at few, whatever blasts and pushes add up to.
	maxSpeed = 15
)

// FeelSurroundings is what water, fire and the void do to an object: vanilla's onEntityUpdate.
func (e *Entity) FeelSurroundings(waterReach geom.Box) {
	e.FeelWater(waterReach)
	e.splashes = e.Kind != OrbKind // nor does TNT, which never comes here
	e.burn()
	if e.InVoid() {
		e.Removed = true
	}
}

// InVoid reports whether the entity has fallen out of the world.
func (e *Entity) InVoid() bool { return e.Pos.Y < voidDepth }

// middle is the part of the box that most entities feel liquids with. Vanilla
// takes 0.4 off both ends, which turns a short box inside out: it then reaches
// beyond them.
func (e *Entity) middle(sideInset float64) geom.Box {
	box := e.Box.Grow(-sideInset, -fluidInset, -sideInset)
	box.Min.Y, box.Max.Y = min(box.Min.Y, box.Max.Y), max(box.Min.Y, box.Max.Y)
	return box
}

// Waterline is the region that most objects feel water with.
func (e *Entity) Waterline() geom.Box { return e.middle(0).Shrink(0.001) }

// FeelWater is the water check of an object, which feels with a region of its own.
func (e *Entity) FeelWater(region geom.Box) {
	wasDry := !e.InWater
	e.CheckWaterIn(&e.Level.Space, region)
	if !e.InWater {
		return
	}
	e.Fire = 0
	if wasDry && e.splashes {
		e.makeWaterSound("game.neutral.swim.splash", e.Motion, 0.2)
	}
}

// Drift moves an object by its motion, with collision.
func (e *Entity) Drift() {
	e.LimitSpeed()
	e.driftBy(e.Motion)
}

func (e *Entity) driftBy(d geom.Vec) physics.Outcome {
	out := e.Move(&e.Level.Space, d)
	if e.NoClip {
		return out
	}
	if !e.OnGround && out.Moved.Y < 0 {
		e.FallDistance = float32(float64(e.FallDistance) - out.Moved.Y)
	} else if e.OnGround && e.FallDistance > 0 {
		e.Level.Hooks.Landed(e.Base(), out.UnderfootAt, e.FallDistance)
		e.FallDistance = 0
	}
	e.FeelContact(out)
	return out
}

// TouchBlocks tells the blocks whose cells the entity is in. It follows every move.
func (e *Entity) TouchBlocks() {
	for pos := range e.Box.Shrink(0.001).Cells() {
		state := e.Level.World.Block(pos)
		if state != 0 {
			e.Level.Hooks.Touched(e, pos, state)
		}
	}
}

// LimitSpeed comes before any move.
func (e *Entity) LimitSpeed() {
	for _, v := range [...]*float64{&e.Motion.X, &e.Motion.Y, &e.Motion.Z} {
		*v = max(-maxSpeed, min(*v, maxSpeed))
	}
}

// Tumble is a tick of the motion of TNT and falling blocks.
func (e *Entity) Tumble() {
	const groundDrag = float64(float32(0.7))
	e.Motion.Y -= Gravity
	e.Drift()
	e.Motion = e.Motion.Scale(float64(objectDrag))
	if e.OnGround {
		e.Motion = geom.Vec{X: e.Motion.X * groundDrag, Y: e.Motion.Y * -0.5, Z: e.Motion.Z * groundDrag}
	}
}

// slide is the drag on items and orbs, which depends on the ground. It
// returns the horizontal drag.
func (e *Entity) slide(bounce float64) (drag float32) {
	drag = objectDrag
	e.Motion.Y *= float64(objectDrag)
	if e.OnGround {
		drag *= e.Level.World.Block(e.Pos.Block().Side(geom.Down)).Kind().Slipperiness
		e.Motion.Y *= -bounce
	}
	e.Motion.X *= float64(drag)
	e.Motion.Z *= float64(drag)
	return drag
}

// hopOutOfLava makes an item or an orb jump and hiss.
func (e *Entity) hopOutOfLava() {
	l := e.Level
	if l.World.Block(e.Pos.Block()).IsLava() {
		e.Motion = geom.Vec{X: float64(l.Spread(0.2)), Y: float64(float32(0.2)), Z: float64(l.Spread(0.2))}
		e.MakeSound("random.fizz", 0.4, 2+l.UpTo(0.4))
	}
}

// escapeBlocks sends an object that is stuck toward the nearest open side, never
// down, and reports whether it is stuck.
func (e *Entity) escapeBlocks() bool {
	l, centre := e.Level, e.Pos.Up(float64(e.Height)/2)
	pos := centre.Block()
	if l.Space.ClearOfBlocks(&e.Body, e.Box) && !l.fullCube(pos) {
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
	*axis = sign * float64(0.1+l.UpTo(0.2))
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
