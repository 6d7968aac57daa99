package entity

import (
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

const inputFade = 0.98 // in each step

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
	if !lv.stands() {
		lv.Level.Space.Survey(&lv.Box)
		lv.checkWater()
		lv.splashes = true
		lv.burn()
		lv.sufferSurroundings()
		lv.breathe()
		lv.Dampen()
	}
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
	drive.Strafe *= inputFade
	drive.Forward *= inputFade
	return lv.walkOrStand(drive)
}

// Carry is Walk by an input that does not fade first: that of a rider.
func (lv *Living) Carry(drive physics.Drive) physics.Outcome {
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
