package watch

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	maxCoordinate = 3.0e7
	noPosition    = -999 // as y

	confirmedWithin = 0.25 // squared blocks from a teleport's target
	maxFloating     = 80   // moves
	floatingDescent = -0.03125
)

// body is where the server takes the player to be.
type body struct {
	pos       geom.Vec
	placed    bool // a teleport has come
	confirmed bool // and the latest has been answered

	mayFly, riding, asleep bool
	floating               int // moves in a row
}

// hear follows what the server tells a player about itself.
func (b *body) hear(p packet.Packet, self packet.EntityID) {
	switch p := p.(type) {
	case *packet.Teleport:
		b.pos, _ = p.From(b.pos, geom.Look{})
		b.placed, b.confirmed = true, false
	case *packet.ServerAbilities:
		b.mayFly = p.Flags&packet.AbilityMayFly != 0
	case *packet.Attach:
		if p.Entity == self && !p.Leash {
			b.riding = p.Vehicle != -1
		}
	case *packet.UseBed:
		b.asleep = b.asleep || p.Entity == self
	case *packet.Animation:
		if p.Entity == self && p.Animation == animateWake {
			b.asleep = false
		}
	}
}

func (w *Watcher) move(p *packet.Move) {
	for _, number := range [...]float64{p.X, p.Y, p.Z, float64(p.Yaw), float64(p.Pitch)} {
		if math.IsNaN(number) || math.IsInf(number, 0) {
			w.find(NotANumber, Kicks, "x %v, y %v, z %v, yaw %v, pitch %v", p.X, p.Y, p.Z, p.Yaw, p.Pitch)
			return
		}
	}
	hasPos := p.HasPos && p.Y != noPosition
	if hasPos && max(math.Abs(p.X), math.Abs(p.Z)) > maxCoordinate {
		w.find(IllegalPosition, Kicks, "x %v, z %v", p.X, p.Z)
		return
	}
	if w.game == nil || !w.game.body.placed {
		return
	}
	b := &w.game.body
	target := b.pos
	if hasPos {
		target = p.Vec
	}
	step := target.Sub(b.pos)
	b.confirmed = b.confirmed || hasPos && step.LenSq() < confirmedWithin
	if b.confirmed && !b.riding && !b.asleep && !w.game.inCredits {
		b.pos = target
		w.countFloating(step.Y)
	}
}

func (w *Watcher) countFloating(rise float64) {
	b := &w.game.body
	switch {
	case b.mayFly || !w.game.terrain.inMidAir(b.pos):
		b.floating = 0
	case rise >= floatingDescent:
		b.floating++
	}
	if b.floating > maxFloating {
		w.find(Floating, Kicks, "%d moves in mid-air, now at %.2f, %.2f, %.2f", b.floating, b.pos.X, b.pos.Y, b.pos.Z)
		b.floating = 0
	}
}

// inMidAir reports whether there is nothing but air around and just below a player.
func (t terrain) inMidAir(feet geom.Vec) bool {
	const margin, halfWidth, tall, reach = 0.0625, float64(float32(0.3)), float64(float32(1.8)), 0.55
	feet.Y = max(-height, min(feet.Y, 2*height))
	low := feet.Add(geom.Vec{X: -halfWidth - margin, Y: -margin - reach, Z: -halfWidth - margin}).Block()
	high := feet.Add(geom.Vec{X: halfWidth + margin, Y: tall + margin, Z: halfWidth + margin}).Block()
	for x := low.X; x <= high.X; x++ {
		for y := low.Y; y <= high.Y; y++ {
			for z := low.Z; z <= high.Z; z++ {
				if !t.knownAir(geom.BlockPos{X: x, Y: y, Z: z}) {
					return false
				}
			}
		}
	}
	return true
}
