package physics

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// Outcome is what a move met, for those who feel and hear it.
type Outcome struct {
	Wanted      geom.Vec // before edges and obstacles
	Moved       geom.Vec
	Motion      geom.Vec // as the move left it, before any drag
	UnderfootAt geom.BlockPos
	Underfoot   block.State
	Walked      bool // neither sliding, flying nor sneaking on the ground
	AmongBlocks bool // some cell that it ends in is not air
	Cactus      bool
	Flames      bool // fire or lava
}

// Move shifts the body by d as far as blocks allow: vanilla's moveEntity.
func (b *Body) Move(s *Space, d geom.Vec) (out Outcome) {
	start := b.Pos
	if b.NoClip {
		b.setBox(b.Box.Offset(d))
		return Outcome{Moved: b.Pos.Sub(start)}
	}
	if b.InWeb {
		d = geom.Vec{X: d.X * 0.25, Y: float64(d.Y * float64(float32(0.05))), Z: d.Z * 0.25}
		b.InWeb, b.Motion = false, geom.Vec{}
	}
	out.Wanted = d
	creeping := b.OnGround && b.Sneaking
	if creeping {
		d = b.keepToEdge(s, d)
	}

	got := b.collide(s, d)
	b.HitWall = got.X != d.X || got.Z != d.Z
	b.OnGround = got.Y != d.Y && d.Y < 0
	out.Moved, out.Walked = b.Pos.Sub(start), !creeping && !b.Flying && !b.Slides
	out.UnderfootAt, out.Underfoot = b.Underfoot(s)
	if b.RechecksWater && !b.InWater {
		b.CheckWater(s)
	}
	b.stopMotion(d, got, out)
	out.Motion = b.Motion
	b.touchBlocks(s, &out)
	return out
}

// keepToEdge shortens a sneaking player's move until it ends above something.
func (b *Body) keepToEdge(s *Space, d geom.Vec) geom.Vec {
	wouldFall := func(dx, dz float64) bool { return s.Clear(b, b.Box.Offset(geom.Vec{X: dx, Y: -1, Z: dz})) }
	for d.X != 0 && wouldFall(d.X, 0) {
		d.X = stepBack(d.X)
	}
	for d.Z != 0 && wouldFall(0, d.Z) {
		d.Z = stepBack(d.Z)
	}
	for d.X != 0 && d.Z != 0 && wouldFall(d.X, d.Z) {
		d.X, d.Z = stepBack(d.X), stepBack(d.Z)
	}
	return d
}

func stepBack(d float64) float64 {
	const step = 0.05
	if d >= -step && d < step {
		return 0
	}
	return d - math.Copysign(step, d)
}

// collide moves the box and returns how far it went on each axis.
func (b *Body) collide(s *Space, d geom.Vec) geom.Vec {
	obstacles := s.obstacles(b, b.Box.Sweep(d))
	box, got := slide(b.Box, obstacles, b.Box.ClipY(obstacles, d.Y), d)

	grounded := b.OnGround || got.Y != d.Y && d.Y < 0
	if b.StepHeight > 0 && grounded && (got.X != d.X || got.Z != d.Z) {
		raised, stepped := b.stepUp(s, d)
		if stepped.FlatLenSq() > got.FlatLenSq() {
			box, got = raised, stepped
		}
	}
	b.setBox(box)
	return got
}

// slide moves a box by dy, then along X, then along Z.
func slide(box geom.Box, obstacles []geom.Box, dy float64, d geom.Vec) (geom.Box, geom.Vec) {
	box = box.Offset(geom.Vec{Y: dy})
	dx := box.ClipX(obstacles, d.X)
	box = box.Offset(geom.Vec{X: dx})
	dz := box.ClipZ(obstacles, d.Z)
	return box.Offset(geom.Vec{Z: dz}), geom.Vec{X: dx, Y: dy, Z: dz}
}

// stepUp tries the move from higher up, then settles down again. It rises under
// the ceilings of the start, or under those of the whole way if that goes farther.
func (b *Body) stepUp(s *Space, d geom.Vec) (geom.Box, geom.Vec) {
	rise := float64(b.StepHeight)
	wholeWay := b.Box.Sweep(geom.Vec{X: d.X, Z: d.Z})
	obstacles := s.obstacles(b, wholeWay.Sweep(geom.Vec{Y: rise}))

	box, got := slide(b.Box, obstacles, b.Box.ClipY(obstacles, rise), d)
	lowBox, low := slide(b.Box, obstacles, wholeWay.ClipY(obstacles, rise), d)
	if low.FlatLenSq() > got.FlatLenSq() {
		box, got = lowBox, low
	}
	got.Y = box.ClipY(obstacles, -got.Y)
	return box.Offset(geom.Vec{Y: got.Y}), got
}

// stopMotion ends the motion on each axis that was cut short. Slime bounces instead.
func (b *Body) stopMotion(wanted, got geom.Vec, out Outcome) {
	onSlime := out.Underfoot.Is(block.Slime) && !b.Sneaking
	if got.X != wanted.X {
		b.Motion.X = 0
	}
	if got.Z != wanted.Z {
		b.Motion.Z = 0
	}
	if got.Y != wanted.Y && onSlime {
		b.Motion.Y = math.Abs(b.Motion.Y)
	} else if got.Y != wanted.Y {
		b.Motion.Y = 0
	}
	bounce := math.Abs(b.Motion.Y)
	if onSlime && out.Walked && b.OnGround && bounce < 0.1 {
		b.slow(0.4 + float64(bounce*0.2))
	}
}

func (b *Body) slow(factor float64) {
	b.Motion.X *= factor
	b.Motion.Z *= factor
}

// Hinder is what a block does to the motion of a body that is in it, or hits it.
func (b *Body) Hinder(state block.State) {
	switch {
	case state.Is(block.SoulSand):
		b.slow(0.4)
	case state.Is(block.Web) && !b.Flying:
		b.InWeb, b.FallDistance = true, 0
	}
}

func (b *Body) touchBlocks(s *Space, out *Outcome) {
	if s.Survey(&b.Box) {
		return
	}
	for pos := range b.Box.Shrink(0.001).Cells() {
		state := s.Block(pos)
		out.AmongBlocks = out.AmongBlocks || state != 0
		b.Hinder(state)
		switch state.ID() {
		case block.Cactus:
			out.Cactus = true
		case block.Fire, block.Lava, block.FlowingLava:
			out.Flames = true
		}
	}
}
