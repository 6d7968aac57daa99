package vehicle

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// The shares of their motions that carts keep in a bump.
const (
	keptByCart    = float64(float32(0.2))
	keptByFurnace = float64(float32(0.95))
)

// Bump is what a cart and a visitor do to each other, in the visitor's turn.
func (c *cart) Bump(visitor *entity.Entity) {
	if !visitor.NoClip && visitor != c.Rider {
		c.jostle(visitor)
	}
}

func (c *cart) jostle(visitor *entity.Entity) {
	const tooCloseSq = float64(float32(1e-4))
	offset := geom.Vec{X: visitor.Pos.X - c.Pos.X, Z: visitor.Pos.Z - c.Pos.Z}
	if offset.FlatLenSq() < tooCloseSq {
		return
	}
	distance := float64(geom.Sqrtf(offset.FlatLenSq()))
	push := geom.Vec{X: offset.X / distance, Z: offset.Z / distance}
	push = push.Scale(min(1, 1/distance)).Scale(float64(float32(0.1))).Scale(0.5)
	other, isCart := visitor.Actor.(cartKind)
	if !isCart {
		c.Push(push.Scale(-1))
		visitor.Push(push.Scale(0.25))
	} else if c.facesAlong(offset) {
		c.collide(other.asCart(), push)
	}
}

// facesAlong goes by the yaw, so a cart that has never moved answers only along X.
func (c *cart) facesAlong(offset geom.Vec) bool {
	const leastCosine = float64(float32(0.8))
	yaw := geom.RadiansMulDiv(c.Yaw)
	axis := geom.Vec{X: float64(geom.Cos(yaw)), Z: float64(geom.Sin(yaw))}
	return math.Abs(flatDot(offset.Normalise(), axis.Normalise())) >= leastCosine
}

// collide takes the push that is meant for the other.
func (c *cart) collide(other *cart, push geom.Vec) {
	switch {
	case other.Kind == FurnaceCartKind && c.Kind != FurnaceCartKind:
		c.takeOn(other.Motion.Sub(push))
		other.scaleSpeed(keptByFurnace)
	case c.Kind == FurnaceCartKind && other.Kind != FurnaceCartKind:
		other.takeOn(c.Motion.Add(push))
		c.scaleSpeed(keptByFurnace)
	default:
		mean := other.Motion.Add(c.Motion).Scale(0.5)
		c.takeOn(mean.Sub(push))
		other.takeOn(mean.Add(push))
	}
}

func (c *cart) takeOn(motion geom.Vec) {
	c.scaleSpeed(keptByCart)
	c.Push(geom.Vec{X: motion.X, Z: motion.Z})
	c.LimitSpeed() // each bump adds a fifth, which in a heap would soon be infinite
}
