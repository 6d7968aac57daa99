package physics

import (
	"math"

	"mc47/internal/geom"
)

// chaseSteps is how many ticks a client takes to reach what it was last told.
const chaseSteps = 3

// Remote is another player as a client displays it. It has no physics, and
// only chases the last position that came over the wire.
type Remote struct {
	Pos geom.Vec
	geom.Look

	target     geom.Vec
	targetLook geom.Look
	steps      int
}

// Chase sets the target of a relative move. For a packet without angles the
// look is the displayed one, which cuts short a turn in progress.
func (r *Remote) Chase(pos geom.Vec, look geom.Look) {
	r.target, r.targetLook, r.steps = pos, look, chaseSteps
}

// ChaseTeleport sets the target of an absolute move, which does not snap
// either. One that is nearly reached is taken as reached.
func (r *Remote) ChaseTeleport(pos geom.Vec, look geom.Look) {
	gap := pos.Sub(r.Pos)
	if math.Abs(gap.X) < 1.0/32 && math.Abs(gap.Y) < 1.0/64 && math.Abs(gap.Z) < 1.0/32 {
		pos = r.Pos
	}
	r.Chase(pos, look)
}

// Tick closes an equal share of the gap for each step that is left.
func (r *Remote) Tick() {
	if r.steps == 0 {
		return
	}
	steps, gap := float64(r.steps), r.target.Sub(r.Pos)
	r.Pos = r.Pos.Add(geom.Vec{X: gap.X / steps, Y: gap.Y / steps, Z: gap.Z / steps})
	yaw, pitch := float64(r.Yaw), float64(r.Pitch)
	r.Look = geom.Look{
		Yaw:   float32(yaw + shortWay(float64(r.targetLook.Yaw)-yaw)/steps),
		Pitch: float32(pitch + (float64(r.targetLook.Pitch)-pitch)/steps),
	}.Mod360()
	r.steps--
}

// shortWay brings a turn into [-180, 180).
func shortWay(degrees float64) float64 { return degrees - float64(360*math.Floor((degrees+180)/360)) }

// Box is the displayed box.
func (r *Remote) Box() geom.Box { return geom.BoxAt(r.Pos, PlayerWidth, PlayerHeight) }
