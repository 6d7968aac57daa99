package entity

import (
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
)

// Carrier is a cart with slots. Spill drops what is in them.
type Carrier interface {
	Contents() *inventory.Container
	Spill()
}

// Contents is the slots of a chest or hopper cart, and nil for any other entity.
func (e *Entity) Contents() *inventory.Container {
	carrier, carries := e.Actor.(Carrier)
	if !carries {
		return nil
	}
	return carrier.Contents()
}

// Discard is the end of an entity that does not live. What it carries is spilt.
func (e *Entity) Discard() {
	carrier, carries := e.Actor.(Carrier)
	if carries && !e.Removed {
		carrier.Spill()
	}
	e.Removed = true
}

// Scatter drops the contents of a container that is gone, in heaps of 10 to 30,
// within a block of a corner. No game rule stops it.
func (l *Level) Scatter(corner geom.Vec, stacks []item.Stack) {
	random := l.World.Rand
	inset := func() float64 { return 0.1 + 0.8*random.Float64() }
	drift := func() float64 { return 0.05 * random.NormFloat64() }
	for _, stack := range stacks {
		at := corner.Add(geom.Vec{X: inset(), Y: inset(), Z: inset()})
		for !stack.Empty() {
			motion := geom.Vec{X: drift(), Y: drift() + 0.2, Z: drift()}
			heap := 10 + random.IntN(21)
			if stack.Tag.Heavy() { // each heap would be sent and saved with a copy of it
				heap = stack.Size()
			}
			l.SpawnItem(at, motion, stack.Take(heap))
		}
	}
}
