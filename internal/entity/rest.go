package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// rest spares an object its physics for as long as they would only repeat
// themselves: it lies still, and neither it nor a block near it has changed.
// All that is left to do then is the drag on a motion too small to move it.
type rest struct {
	blocks      uint64 // their version; 0 if it is not at rest
	pos, motion geom.Vec
	drag        float64
}

// begin starts a rest if the tick since before did nothing but apply a drag.
func (r *rest) begin(e *Entity, before *physics.Body, drag float32) {
	dragged := *before
	dragged.Motion.X *= float64(drag)
	dragged.Motion.Z *= float64(drag)
	if e.OnGround && !e.InWater && e.Fire < 0 && e.Body == dragged && !e.portal.running() && !e.onMovingFloor() {
		*r = rest{e.blocksVersion(), e.Pos, e.Motion, float64(drag)}
	}
}

// onMovingFloor is one that shifts without a change to the blocks.
func (e *Entity) onMovingFloor() bool {
	below := e.Box.Sweep(geom.Vec{Y: -1})
	return e.Level.Space.Touches(below, block.PistonExtension.Matches) || e.Level.Space.MeetsBoat(below)
}

// goesOn is a tick of rest. It reports false, having done nothing, if the rest is over.
func (r *rest) goesOn(e *Entity) bool {
	if r.blocks == 0 || e.Pos != r.pos || e.Motion != r.motion || e.Fire >= 0 || e.blocksVersion() != r.blocks {
		r.blocks = 0
		return false
	}
	e.Motion.X *= r.drag
	e.Motion.Z *= r.drag
	r.motion = e.Motion
	return true
}

// blocksVersion grows with any change to the blocks that an object touches, and to
// the neighbours that shape them.
func (e *Entity) blocksVersion() uint64 { return e.Level.World.NearVersion(e.Pos.Block()) }
