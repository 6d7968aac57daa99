package object

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Lob is a mob's throw of a stack of one. The spread multiplies that of a player's.
func Lob(thrower *entity.Entity, kind *entity.Kind, stack item.Stack, aim geom.Vec, speed float32, spread float64) {
	t := newThrown(thrower.Level, kind)
	t.fill(stack)
	t.launch(thrower, aim.Normalise().Add(t.Level.Gaussian(scatter*(spread-1))), speed)
	t.Level.Add(&t.Entity)
}
