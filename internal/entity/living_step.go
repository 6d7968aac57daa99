package entity

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

// Step is one step of life. A mob takes one in each Update, a player for each
// move packet. Think is called in the middle, also for the dead, and gives the input.
//
// A kind that moves in a way of its own calls Endure and PushNeighbours itself.
func (lv *Living) Step(think func() physics.Drive) (out physics.Outcome) {
	lv.Endure()
	if lv.NoAI() {
		lv.FadeMotion()
	} else {
		lv.CutOff()
		out = lv.Walk(think())
	}
	lv.PushNeighbours()
	return out
}

// NoAI reports whether it is a mob that neither thinks nor moves.
func (lv *Living) NoAI() bool { return lv.isMob() && lv.Metadata.Int(metadata.NoAI) != 0 }

func (lv *Living) isMob() bool { return lv.Kind.SpawnPacket == SpawnMob }

// Endure is the first part of a step: surroundings, timers, effects and equipment.
func (lv *Living) Endure() {
	lv.checkWater()
	lv.splashes = true
	lv.burn()
	lv.sufferSurroundings()
	lv.breathe()
	lv.Dampen()
	if lv.Player == nil { // a player's window closes by ticks, not by packets
		lv.hitDelay.left = max(lv.hitDelay.left-1, 0)
	}
	lv.lieDead()
	lv.forgetAttacker()
	lv.feelEffects()
	if lv.looksStale {
		lv.looksStale = false
		lv.RefreshLooks()
	}
	lv.shedArrows()
	lv.noticeEquipment()
	if lv.Alive() {
		lv.swing = min(lv.swing+1, armAtRest)
	}
}

// Walk is the move of a step: on the ground, in the air or in a liquid.
func (lv *Living) Walk(drive physics.Drive) physics.Outcome {
	const inputFade = 0.98
	drive.Strafe *= inputFade
	drive.Forward *= inputFade
	lv.LimitSpeed()
	drive.DepthStrider = lv.armourLevel(item.DepthStrider)
	out := lv.Travel(&lv.Level.Space, drive)
	if lv.Player == nil { // a player falls by what its client reports
		lv.Fall(out.Moved.Y, lv.OnGround)
	}
	lv.feel(out)
	return out
}

// shedArrows lets stuck arrows drop out, the sooner the more there are.
func (lv *Living) shedArrows() {
	count := lv.Metadata.Int(metadata.StuckArrows)
	if count <= 0 {
		return
	}
	if lv.arrowTimer <= 0 {
		lv.arrowTimer = stepsPerSecond * (30 - int(count))
	}
	lv.arrowTimer--
	if lv.arrowTimer <= 0 {
		lv.Metadata.SetInt(metadata.StuckArrows, count-1)
	}
}

// PushNeighbours pushes apart the living that overlap. For a player this changes only
// the motion that the server simulates, so it is felt only in the next knockback.
func (lv *Living) PushNeighbours() {
	const (
		reach    = float64(float32(0.2))
		tooClose = float64(float32(0.01))
		strength = float64(float32(0.05))
	)
	if lv.NoClip || lv.Inanimate || lv.Unpushable {
		return
	}
	for e := range lv.Level.Solids(lv.Box.Grow(reach, 0, reach)) {
		if e.Living == nil || e.Living == lv || e.Living.Inanimate || e.Living.Unpushable || e.NoClip || e == lv.Rider || e == lv.Vehicle {
			continue
		}
		dx, dz := lv.Pos.X-e.Pos.X, lv.Pos.Z-e.Pos.Z
		gap := max(math.Abs(dx), math.Abs(dz))
		if gap < tooClose {
			continue
		}
		root := float64(geom.Sqrtf(gap))
		push := geom.Vec{X: dx / root, Z: dz / root}.Scale(min(1, 1/root)).Scale(strength)
		if lv.Rider == nil {
			lv.Push(push)
		}
		if e.Rider == nil {
			e.Push(push.Scale(-1))
		}
	}
}
