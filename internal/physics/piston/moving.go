package piston

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// How far a moving block shoves a body in a tick.
const (
	Stride       = 0.5625
	landingNudge = 0.25
)

const progressPerTick = 0.5

// Moving is a block on its way into a cell. It arrives in two ticks, and lands in the third.
type Moving struct {
	Carried   block.State
	Facing    geom.Face // the piston's
	Extending bool
	Progress  float64 // from 0 to 1
	solidAt   float64 // the progress of a tick ago, by which it stops bodies
}

// Shove is what a tick of a moving block does to the bodies in a box.
type Shove struct {
	Box geom.Box
	By  geom.Vec // always the way that the piston faces, even in a pull
	// Launches is for pushed slime, which sets the motion in place of a move.
	Launches bool
}

// Launch is the motion that slime leaves a body with.
func (s Shove) Launch(motion geom.Vec) geom.Vec {
	along := func(by, kept float64) float64 {
		if by == 0 {
			return kept
		}
		return math.Copysign(1, by)
	}
	return geom.Vec{X: along(s.By.X, motion.X), Y: along(s.By.Y, motion.Y), Z: along(s.By.Z, motion.Z)}
}

// Arrived reports whether the next tick is the one in which it lands.
func (m *Moving) Arrived() bool { return m.Progress >= 1 }

// Launches reports whether it throws the bodies that it meets.
func (m *Moving) Launches() bool { return m.Extending && m.Carried.Is(block.Slime) }

// Advance is a tick. It reports whether there is a shove.
func (m *Moving) Advance(w block.Source, pos geom.BlockPos) (shove Shove, shoves bool) {
	lands, distance := m.Arrived(), Stride
	if lands {
		distance = landingNudge
	}
	m.solidAt, m.Progress = m.Progress, min(m.Progress+progressPerTick, 1)
	if !lands && !m.Extending {
		return shove, false
	}
	box, solid := m.box(w, pos, 1-m.Progress)
	return Shove{Box: box, By: m.Facing.Step().Corner().Scale(distance), Launches: m.Launches()}, solid
}

// Obstacle is the box that stops bodies, if there is one.
func (m *Moving) Obstacle(w block.Source, pos geom.BlockPos) (geom.Box, bool) {
	if m.Extending {
		return m.box(w, pos, 1-m.solidAt)
	}
	return m.box(w, pos, m.solidAt)
}

// box is that of the carried block, with the face that the piston points to pulled inward.
func (m *Moving) box(w block.Source, pos geom.BlockPos, trim float64) (geom.Box, bool) {
	boxes := m.Carried.Collision(w, pos)
	if len(boxes) == 0 {
		return geom.Box{}, false
	}
	box := geom.Bounds(boxes)
	if Is(m.Carried) || m.Carried.Is(block.PistonHead) {
		box = geom.Box{Max: geom.Vec{X: 1, Y: 1, Z: 1}}
	}
	box = box.Offset(pos.Corner())
	inward := m.Facing.Step().Corner().Scale(-trim)
	if m.Facing == geom.Down || m.Facing == geom.North || m.Facing == geom.West {
		box.Min = box.Min.Add(inward)
	} else {
		box.Max = box.Max.Add(inward)
	}
	return box, true
}
