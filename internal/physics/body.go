package physics

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Entities says which entities stop a body's moves.
type Entities uint8

// Boats stop everything. Carts are stopped by all that can be pushed, and boats by all.
const (
	Boats Entities = iota
	PushableEntities
	AllEntities
)

// Body is a box that moves.
type Body struct {
	Pos    geom.Vec // of the feet
	Box    geom.Box
	Motion geom.Vec // in blocks a tick
	geom.Look

	Width, Height float32
	StepHeight    float32 // 0 for players on the server, whose packets carry the rise
	FallDistance  float32
	Condition
}

// Condition is all about a body that is not a number.
type Condition struct {
	StoppedBy Entities

	OnGround, HitWall, InWater, InWeb bool
	Climbing                          bool // it is on a ladder wherever it is, as a spider at a wall
	ShunsLadders                      bool // as a horse does
	NoClip                            bool
	Slides                            bool // it does not walk, so slime does not hold it back
	Sneaking, Sprinting, Flying       bool // of players

	// RechecksWater repeats the water check after a move that began out of
	// water, as the client's own player does.
	RechecksWater bool

	outsideBorder bool
}

// RestsLike reports whether two bodies differ at most in their motion and look.
func (b *Body) RestsLike(o *Body) bool {
	return b.Pos == o.Pos && b.Box == o.Box && b.FallDistance == o.FallDistance && b.Condition == o.Condition
}

// Place puts the body somewhere without a move.
func (b *Body) Place(pos geom.Vec) { b.Pos, b.Box = pos, geom.BoxAt(pos, b.Width, b.Height) }

func (b *Body) setBox(box geom.Box) { b.Pos, b.Box = box.Base(), box }

// fencedIn reports whether the border stands in for some of the cells between two corners.
func (b *Body) fencedIn(border *geom.Border, lo, hi geom.BlockPos) bool {
	if border.FarFrom(b.Pos) && border.FarFrom(lo.Corner()) && border.FarFrom(hi.Corner()) {
		b.outsideBorder = false
		return false
	}
	return b.heldByBorder(border) && (!border.Holds(lo) || !border.Holds(hi))
}

// heldByBorder reports whether the border is a wall to the body. One that has
// got a block beyond it is let go until it is a block inside again.
func (b *Body) heldByBorder(border *geom.Border) bool {
	margin := border.Margin(b.Pos)
	if b.outsideBorder {
		b.outsideBorder = margin <= 1
	} else {
		b.outsideBorder = margin <= -1
	}
	return !b.outsideBorder
}

// Below is the cell that the feet rest in or on.
func (b *Body) Below() geom.BlockPos { return b.Pos.Up(-float64(float32(0.2))).Block() }

// Underfoot is the block that the body stands on, which for a fence, wall or
// gate lies one cell lower than usual.
func (b *Body) Underfoot(s *Space) (geom.BlockPos, block.State) {
	pos := b.Below()
	state := s.Block(pos)
	if state != 0 {
		return pos, state
	}
	lower := pos.Side(geom.Down)
	state = s.Block(lower)
	if state.IsFenceLike() {
		return lower, state
	}
	return pos, 0
}

// OnLadder reports whether the feet are in a ladder or a vine.
func (b *Body) OnLadder(s *Space) bool {
	state := s.Block(b.Pos.Block())
	return !b.NoClip && !b.ShunsLadders && (b.Climbing || state.Is(block.Ladder) || state.Is(block.Vine))
}
