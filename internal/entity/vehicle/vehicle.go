// Package vehicle holds boats and minecarts. The server moves them all: a rider's
// client sends only its look and its keys.
package vehicle

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/world"
)

// Indices of the metadata that boats and carts share.
const (
	shakeTime metadata.Index = 17 + iota
	shakeDirection
	damageTaken
)

const (
	shakeTicks = 10
	sturdiness = 40 // the damage above which it breaks
)

// hull is what boats and carts share.
type hull struct{ entity.Entity }

func (h *hull) build(l *entity.Level, whole entity.Actor, kind *entity.Kind) {
	l.Init(whole, kind, geom.Vec{})
	h.Solid = true
	h.Metadata.Define(metadata.Entry{Index: shakeDirection, Type: metadata.Int, Int: 1})
}

// settle lets the shaking and the damage fade. The damage may end below 0, as in vanilla.
func (h *hull) settle() {
	shaking, damage := h.Metadata.Int(shakeTime), h.Metadata.Float(damageTaken)
	if shaking > 0 {
		h.Metadata.SetInt(shakeTime, shaking-1)
	}
	if damage > 0 {
		h.Metadata.SetFloat(damageTaken, damage-1)
	}
}

func (h *hull) shake(damage float32) {
	h.Metadata.SetInt(shakeDirection, -h.Metadata.Int(shakeDirection))
	h.Metadata.SetInt(shakeTime, shakeTicks)
	h.Metadata.SetFloat(damageTaken, min(damage, math.MaxFloat32))
	h.VelocityChanged = true
}

// dent takes a hit, and reports whether that is the end of the vehicle.
func (h *hull) dent(d entity.Damage) (breaks bool) {
	h.shake(h.Metadata.Float(damageTaken) + float32(d.Amount*10))
	return d.ByCreative() || h.Metadata.Float(damageTaken) > sturdiness
}

func (h *hull) drop(stack item.Stack) {
	if h.Level.World.Rules.On(world.DoEntityDrops) {
		h.Level.Spill(h.Pos, stack)
	}
}

// driver is the rider, if it lives.
func (h *hull) driver() *entity.Living {
	if h.Rider == nil {
		return nil
	}
	return h.Rider.Living
}

func (h *hull) speed() float64 { return math.Sqrt(h.Motion.FlatLenSq()) }

// scaleSpeed leaves the vertical motion alone.
func (h *hull) scaleSpeed(factor float64) {
	h.Motion.X = float64(h.Motion.X * factor)
	h.Motion.Z = float64(h.Motion.Z * factor)
}

// ahead is the way of a yaw, by exact sines and not by vanilla's table.
func ahead(yaw float32) geom.Vec {
	sin, cos := math.Sincos(float64(geom.RadiansMulDiv(yaw)))
	return geom.Vec{X: -sin, Z: cos}
}
