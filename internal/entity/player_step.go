package entity

import (
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/physics"
	"mc47/internal/score/stat"
)

// Step is the part of a player's life that runs once for each move packet,
// not once a tick: vanilla's onUpdateEntity. A silent client does not burn,
// drown or heal, and one that sends two packets in a tick does so twice.
//
// It ends with a tick of physics, without input unless it has ridden. The caller throws away the
// position that results; the motion and OnGround stay, and knockback builds on them.
func (p *Player) Step() {
	if !p.portal.running() || !p.runPortalTimers() {
		p.ResumeStep()
	}
}

// ResumeStep is all of a step but its portal timers. For a step that crosses, it follows on the far side.
func (p *Player) ResumeStep() {
	p.Level.World.Enter(&p.foothold, p.Chunk) // which spares looking its chunk up
	p.NoClip = p.Mode == Spectator
	if p.NoClip {
		p.OnGround = false
	}
	p.followDetour()
	p.continueUse()
	p.orbCooldown = max(p.orbCooldown-1, 0)
	p.doze()
	out := p.Living.Step(p.think)
	p.Travelled(out.Moved)
	p.pickUp()
	if p.Fire > 0 && p.Mode.Invulnerable() {
		p.Fire = 0
	}
	p.digest()
	p.countStep()
}

// think is a player's part in the middle of a step.
func (p *Player) think() physics.Drive {
	if p.Age%20 == 0 {
		p.endStaleCombat()
	}
	p.recoverInPeace()
	if p.Alive() && !p.Asleep() {
		p.HeadYaw = p.Yaw // before the packet's look applies, so the head is one packet late
	}
	return p.pressKeys()
}

// Replay moves the player by what its client reported, with collision.
func (p *Player) Replay(d geom.Vec) { p.feel(p.Move(&p.Level.Space, d)) }

// TakeOff applies a jump that the server has inferred from a move packet.
func (p *Player) TakeOff() {
	p.Count(stat.Jump, 1)
	p.Jump(p.EffectLevel(item.JumpBoost))
	p.Airborne = true
	if p.Sprinting {
		p.Exhaust(sprintJumpCost)
	} else {
		p.Exhaust(jumpCost)
	}
}
