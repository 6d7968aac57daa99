package object

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// ShootAt fires a mob's arrow from the bow that it holds. Spread multiplies a player's.
func ShootAt(archer, target *entity.Entity, damage, spread float64) *Arrow {
	a := newArrow(archer.Level)
	from := archer.Eyes().Up(-0.1)
	aim := target.Pos.Up(float64(target.Height) / 3).Sub(from)
	a.Shooter, a.damage = archer, damage
	a.Place(from.Add(geom.Vec{X: aim.X, Z: aim.Z}.Normalise()))
	a.send(aim.Up(float64(0.2*math.Sqrt(aim.FlatLenSq()))), 1.6, spread)
	a.leave(*archer.Living.Held())
	return a
}

// ThrowAt is a mob's throw of a stack of one, along a direction. Spread multiplies a player's.
func ThrowAt(thrower *entity.Entity, kind *entity.Kind, stack item.Stack, aim geom.Vec, speed float32, spread float64) {
	t := newThrown(thrower.Level, kind)
	t.fill(stack)
	t.startBeside(thrower)
	t.send(aim, speed, spread)
	t.Level.Add(&t.Entity)
}
