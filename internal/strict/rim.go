package strict

import (
	"math"

	"mc47/internal/geom"
)

// This file is for a box whose side is in line with that of a block, as any wall leaves it. Rounding then decides whether they overlap.

// botHalfWidth is a double, and so a hair less than a client's.
const botHalfWidth = 0.3

// inLine reports whether a side of a block may be at a coordinate.
func inLine(v, within float64) bool {
	const steps = 16
	return math.Abs(v*steps-math.Round(v*steps)) < within*steps
}

// offRim is the way from a line that the box around a centre touches, as 1 or -1. It is 0 if there is none.
func offRim(centre, within float64) float64 {
	switch {
	case inLine(centre-botHalfWidth, within):
		return 1
	case inLine(centre+botHalfWidth, within):
		return -1
	}
	return 0
}

// botClearance leads from a place where a wall has left a bot to where a client's wider box is as clear of that wall.
// A client gets to such a place only by a teleport.
func (s *search) botClearance() (way geom.Vec) {
	const hair, exactly = tight / 5, 1e-9
	if s.target.X != s.placedAt.X {
		way.X = hair * offRim(s.target.X, exactly)
	}
	if s.target.Z != s.placedAt.Z {
		way.Z = hair * offRim(s.target.Z, exactly)
	}
	return way
}

// grazing completes a nudge for a move that comes up to such a wall. A yaw that was fitted to the move stops just short of it.
func grazing(nudge, short, wanted, clearance float64) float64 {
	if nudge == 0 && math.Abs(short) < tight && math.Abs(wanted) > rounding && wanted*clearance < 0 {
		return math.Copysign(tight, wanted)
	}
	return nudge
}

// tryRims starts from either side of each such line, and so far off that a move along it stays there despite the table of sines.
func (s *search) tryRims() {
	const margin = rounding / 2
	s.beginPass()
	for i := range s.guesses {
		from := &s.guesses[i]
		if from.posBlur.flat > 0 {
			continue
		}
		off := geom.Vec{X: margin * offRim(from.Pos.X, 2*tight), Z: margin * offRim(from.Pos.Z, 2*tight)}
		for _, x := range sides(off.X) {
			for _, z := range sides(off.Z) {
				s.tryShifted(*from, geom.Vec{X: x, Z: z})
			}
		}
	}
}

// sides has the clear one first.
func sides(off float64) []float64 {
	if off == 0 {
		return []float64{0}
	}
	return []float64{off, -off}
}

func (s *search) tryShifted(g guess, way geom.Vec) {
	if way == (geom.Vec{}) || s.exact() || s.outOfWork() {
		return
	}
	start := g.Pos
	s.stage.outlook = s.outlooks[0]
	s.slideWithin(&g, way)
	if g.Pos.DistSq(start) > tight*tight {
		s.tryStates(&g, s.imminent(), s.outlooks[:s.likely])
	}
}
