package physics

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

const (
	fluidInset   = float64(float32(0.4)) // of the box's top and bottom
	currentSpeed = 0.014
	fallingLevel = 8 // and up: liquid that is fed from above
)

// CheckWater updates InWater, and adds the current to the motion.
func (b *Body) CheckWater(s *Space) { b.CheckWaterIn(s, b.Box.Grow(0, -fluidInset, 0).Shrink(0.001)) }

// CheckWaterIn is CheckWater for a body that feels with a region of its own.
func (b *Body) CheckWaterIn(s *Space, region geom.Box) {
	var current geom.Vec
	b.InWater = false
	if s.inAir(&region) {
		return
	}
	for pos := range region.Cells() {
		state := s.Block(pos)
		if state.IsWater() {
			b.InWater = true
			current = current.Add(s.flow(pos, state))
		}
	}
	if !b.InWater {
		return
	}
	b.FallDistance = 0
	if !b.Flying {
		b.Motion = b.Motion.Add(current.Normalise().Scale(currentSpeed))
	}
}

// InLava reports whether the middle of the body is in lava.
func (b *Body) InLava(s *Space) bool {
	const sideInset = float64(float32(0.1))
	return s.Touches(b.Box.Grow(-sideInset, -fluidInset, -sideInset), block.State.IsLava)
}

// UnderWater reports whether a point lies below the surface of water.
func (s *Space) UnderWater(point geom.Vec) bool {
	pos := point.Block()
	state := s.Block(pos)
	if !state.IsWater() {
		return false
	}
	const ninth float32 = 0.11111111
	airAbove := float32(depthLevel(state)+1)/9 - ninth
	return point.Y < float64(float32(pos.Y+1)-airAbove)
}

// depthLevel is 0 for a full cell of liquid and 7 for the shallowest.
func depthLevel(state block.State) int {
	if state.Meta() >= fallingLevel {
		return 0
	}
	return state.Meta()
}

// flow is the direction in which a cell of water runs.
func (s *Space) flow(pos geom.BlockPos, state block.State) (flow geom.Vec) {
	for _, face := range geom.Horizontals {
		side, drop := s.Block(pos.Side(face)), 0
		if !side.IsWater() && !side.Kind().BlocksMovement {
			side, drop = s.Block(pos.Side(face).Side(geom.Down)), fallingLevel
		}
		if side.IsWater() {
			flow = flow.Add(face.Step().Corner().Scale(float64(depthLevel(side) + drop - depthLevel(state))))
		}
	}
	if state.Meta() >= fallingLevel && s.besideWall(pos) {
		flow = flow.Normalise().Up(-6)
	}
	return flow.Normalise()
}

func (s *Space) besideWall(pos geom.BlockPos) bool {
	for _, face := range geom.Horizontals {
		for dy := range 2 {
			k := s.Block(pos.Side(face).Add(0, dy, 0)).Kind()
			if k.Solid && k.ID != block.Ice {
				return true
			}
		}
	}
	return false
}
