package behaviour

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Dispensing is a dispenser's turn with one of its stacks, which is changed in place.
type Dispensing struct {
	Pos    geom.BlockPos
	Facing geom.Face
	Stack  *item.Stack
	Slots  []item.Stack
}

// DispenseSound is the world effect that ends a dispenser's turn.
type DispenseSound int

// The sounds.
const (
	Dispensed      DispenseSound = 1000
	DispenseFailed DispenseSound = 1001
	Launched       DispenseSound = 1002
	FireballShot   DispenseSound = 1009
)

// Front is the cell that the dispenser faces.
func (d Dispensing) Front() geom.BlockPos { return d.Pos.Side(d.Facing) }

// Way is the facing, as a step.
func (d Dispensing) Way() geom.Vec { return d.Facing.Step().Corner() }

// Mouth is where things come out.
func (d Dispensing) Mouth() geom.Vec { return d.Pos.Centre().Add(d.Way().Scale(0.7)) }

// Doorstep is where rockets and mobs appear. It is in the dispenser's own cell if that faces up or down.
func (d Dispensing) Doorstep() geom.Vec {
	at := d.Front().Centre()
	at.Y = float64(float32(d.Pos.Y) + 0.2)
	return at
}

// ShowDispensing plays a sound and a puff of smoke.
func (s *Set) ShowDispensing(d Dispensing, sound DispenseSound) {
	const effectSmoke = 2000
	step := d.Facing.Step()
	s.Level.WorldEffect(int(sound), d.Pos, 0, nil)
	s.Level.WorldEffect(effectSmoke, d.Pos, step.X+1+3*(step.Z+1), nil)
}

// Eject throws one item out. It is what a dispenser does with most.
func (s *Set) Eject(d Dispensing) DispenseSound {
	const scatter = float64(float32(0.0075)) * 6
	lowered := 0.15625
	if d.Facing < geom.North {
		lowered = 0.125
	}
	motion := d.Way().Scale(0.2 + float64(s.World.Rand.Float64()*0.1))
	motion.Y = entity.Hop
	s.Level.SpawnItem(d.Mouth().Up(-lowered), motion.Add(s.Level.Gaussian(scatter)), d.Stack.Take(1))
	return Dispensed
}

// EjectInstead is Eject for an item that could not be used. Vanilla shows that twice.
func (s *Set) EjectInstead(d Dispensing) DispenseSound {
	s.ShowDispensing(d, s.Eject(d))
	return Dispensed
}

// DispenseOutcome is the sound of a use that can fail. Vanilla never forgets that an
// item has failed, and gives its successes the same sound until a restart.
func (s *Set) DispenseOutcome(id item.ID, worked bool) DispenseSound {
	if !worked && !slices.Contains(s.failedInDispensers, id) {
		s.failedInDispensers = append(s.failedInDispensers, id)
	}
	if slices.Contains(s.failedInDispensers, id) {
		return DispenseFailed
	}
	return Dispensed
}

// Launching is Dispense for an item that flies as an arrow or as something thrown.
func Launching(kind *entity.Kind) func(*Set, Dispensing) DispenseSound {
	return func(s *Set, d Dispensing) DispenseSound {
		aim := d.Way()
		aim.Y = float64(float32(aim.Y) + 0.1)
		object.Launch(s.Level, kind, d.Stack.Take(1), d.Mouth(), aim)
		return Launched
	}
}
