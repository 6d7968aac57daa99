package entity

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

// Step is the part of a player's life that runs once for each move packet,
// not once a tick: vanilla's onUpdateEntity. A silent client does not burn,
// drown or heal, and one that sends two packets in a tick does so twice.
//
// It ends with a tick of physics without input. The caller throws away the
// position that results; the motion and OnGround stay, and knockback builds on them.
func (p *Player) Step() {
	p.NoClip = p.Mode == Spectator
	if p.NoClip {
		p.OnGround = false
	}
	p.followDetour()
	p.continueUse()
	p.orbCooldown = max(p.orbCooldown-1, 0)
	p.doze()
	p.checkWater()
	p.splashes = true
	p.burn()
	p.sufferSurroundings()
	p.breathe()
	p.dampen()
	p.lieDead()
	p.forgetOldWounds()
	p.feelEffects()
	if p.looksStale {
		p.looksStale = false
		p.RefreshLooks()
	}
	p.shedArrows()
	p.noticeEquipment()
	p.recoverInPeace()
	if p.Alive() {
		p.swing = min(p.swing+1, armAtRest)
		p.HeadYaw = p.Yaw // before the packet's look applies, so the head is one packet late
	}
	p.simulate()
	p.pushNeighbours()
	p.pickUp()
	if p.Fire > 0 && p.Mode.Invulnerable() {
		p.Fire = 0
	}
	p.digest()
}

func (p *Player) simulate() {
	p.CutOff()
	p.limitSpeed()
	out := p.Travel(&p.level.Space, physics.Drive{DepthStrider: p.armourLevel(item.DepthStrider)})
	p.feel(out)
	p.Travelled(out.Moved)
}

// shedArrows lets stuck arrows drop out, the sooner the more there are.
func (p *Player) shedArrows() {
	count := p.Metadata.Int(metadata.StuckArrows)
	if count <= 0 {
		return
	}
	if p.arrowTimer <= 0 {
		p.arrowTimer = stepsPerSecond * (30 - int(count))
	}
	p.arrowTimer--
	if p.arrowTimer <= 0 {
		p.Metadata.SetInt(metadata.StuckArrows, count-1)
	}
}

// Replay moves the player by what its client reported, with collision.
func (p *Player) Replay(d geom.Vec) { p.feel(p.Move(&p.level.Space, d)) }

// TakeOff applies a jump that the server has inferred from a move packet.
func (p *Player) TakeOff() {
	p.Jump(p.EffectLevel(item.JumpBoost))
	p.Airborne = true
	if p.Sprinting {
		p.Exhaust(sprintJumpCost)
	} else {
		p.Exhaust(jumpCost)
	}
}

// pushNeighbours pushes overlapping players apart. This changes only the motion
// that the server simulates, so they feel it only in their next knockback.
func (p *Player) pushNeighbours() {
	const (
		reach    = float64(float32(0.2))
		tooClose = float64(float32(0.01))
		strength = float64(float32(0.05))
	)
	if p.NoClip {
		return
	}
	for e := range p.level.solids(p.Box.Grow(reach, 0, reach)) {
		if e.Player == nil || e.Player == p || e.NoClip {
			continue
		}
		dx, dz := p.Pos.X-e.Pos.X, p.Pos.Z-e.Pos.Z
		gap := max(math.Abs(dx), math.Abs(dz))
		if gap < tooClose {
			continue
		}
		root := float64(geom.Sqrtf(gap))
		push := geom.Vec{X: dx / root, Z: dz / root}.Scale(min(1, 1/root)).Scale(strength)
		p.Push(push)
		e.Push(push.Scale(-1))
	}
}
