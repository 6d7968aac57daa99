package object

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// The particles of fishing.
const (
	bubbles = 4
	wake    = 6
)

// fish counts down the three stages of a catch, in ticks.
type fish struct {
	away, nearing, biting int
	bearing               float32 // from which it comes, in degrees
}

// awaitFish is a tick of a hook in water.
func (h *Hook) awaitFish() {
	f, l := &h.fish, h.Level
	from := func(lo, hi int) int { return lo + l.Rand.IntN(hi-lo+1) }
	switch {
	case f.biting > 0:
		f.biting--
	case f.nearing > 0:
		f.nearing -= h.pace()
		if f.nearing > 0 {
			h.showWake()
		} else {
			f.biting = from(10, 30)
			h.showBite()
		}
	case f.away > 0:
		f.away -= h.pace()
		if f.away <= 0 {
			f.nearing, f.bearing = from(20, 80), l.UpTo(360)
		}
	default:
		f.away = from(100, 900) - 100*h.Shooter.Player.Held().Enchantment(item.Lure)
	}
	if f.biting > 0 {
		h.Motion.Y -= float64(l.UpTo(l.UpTo(l.UpTo(0.2))))
	}
}

// pace is how many ticks this one counts for: more in rain, fewer under a roof.
func (h *Hook) pace() int {
	l, above, ticks := h.Level, h.Pos.Block().Side(geom.Up), 1
	if l.Rand.IntN(4) == 0 && l.World.RainsOn(above) {
		ticks++
	}
	if l.Rand.IntN(2) == 0 && !l.World.SeesSky(above) {
		ticks--
	}
	return ticks
}

func (h *Hook) surface() geom.Vec {
	return geom.Vec{X: h.Pos.X, Y: float64(h.Pos.Block().Y + 1), Z: h.Pos.Z}
}

// showWake draws the fish's trail, which parts to both sides of its way.
func (h *Hook) showWake() {
	f, l := &h.fish, h.Level
	f.bearing += float32(l.Rand.NormFloat64() * 4)
	angle := geom.RadiansScaled(f.bearing)
	out := geom.Vec{X: float64(geom.Sin(angle)), Z: float64(geom.Cos(angle))}
	at := h.surface().Add(out.Scale(float64(f.nearing) * 0.1))
	for _, side := range [...]float64{0.04, -0.04} {
		l.Audience.Particles(entity.Particles{Kind: wake, At: at, Spread: geom.Vec{X: out.Z * side, Y: 0.01, Z: -out.X * side}, Speed: 1})
	}
}

func (h *Hook) showBite() {
	h.Motion.Y -= entity.Hop
	h.MakeSound("random.splash", 0.25, 1+h.Level.Spread(0.4))
	for _, kind := range [...]int32{bubbles, wake} {
		h.Level.Audience.Particles(entity.Particles{Kind: kind, At: h.surface(), Spread: geom.Vec{X: 0.25, Z: 0.25}, Speed: 0.2, Count: 6})
	}
}
