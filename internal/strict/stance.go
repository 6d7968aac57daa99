package strict

import (
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

// Use is how sure it is that a client is slowed by an item.
type Use uint8

// The degrees of that.
const (
	NotUsing    Use = iota
	MaybeUsing      // only the client may think so
	Using           // the server thinks so, and the client may have stopped without a word
	SurelyUsing     // it cannot have
)

// Stance is what a client's other packets say of one tick.
type Stance struct {
	Sneaking            bool
	Sprinting, Sprinted bool // in this tick, and in the last
	MayStray            bool // a late echo may have left it the speed of a sprint that it has ended
	Use                 Use
	Attacks             int  // that may each have cost it motion
	Landed              bool // the server has accepted one

	sneakInDoubt bool
}

// Posture follows the packets that make up a Stance. The zero value is ready.
type Posture struct {
	stance    Stance
	stoppedAt int // the tick in which its last sprint ended

	crouched bool // it has begun to sneak in this tick, even if it has stopped again
	sneaked  bool // in the last tick
	unknown  bool // it may sneak without having said so

	clicked  bool // it has raised an item, and not let go
	blocked  bool // it has raised a sword in this tick
	sword    bool
	usedFrom int // the tick that it had applied when it raised the item
	hurried  int // moves since then that were not slowed
	resentAt int // the last tick in which it was sent a stack, which ends a use
	refedAt  int // or its food or mode, by which it decides whether to begin one
}

// Received follows a packet from a client that has applied a tick.
func (p *Posture) Received(received packet.Packet, now, applied int) {
	switch received := received.(type) {
	case *packet.EntityAction:
		p.act(received.Action, now)
	case *packet.Place:
		kind := received.Item.Kind()
		if received.Face == packet.NoFace && !received.Item.Empty() && kind.UseDuration > 0 {
			p.sword = kind.UseAction == item.UseBlock
			if p.sword || !p.clicked {
				p.usedFrom, p.hurried = applied, 0
			}
			p.clicked, p.blocked = true, p.sword
		}
	case *packet.Dig:
		p.clicked = p.clicked && received.Status != packet.ReleaseItem
	case *packet.SelectSlot:
		p.clicked = false
	}
}

func (p *Posture) act(action packet.Action, now int) {
	s := &p.stance
	switch action {
	case packet.StartSneaking, packet.StopSneaking:
		s.Sneaking, p.unknown = action == packet.StartSneaking, false
		p.crouched = p.crouched || s.Sneaking
	case packet.StartSprinting:
		s.Sprinting = true
	case packet.StopSprinting:
		s.Sprinting, p.stoppedAt = false, now
	}
}

// Sent follows a packet to the client.
func (p *Posture) Sent(sent packet.Packet, now int) {
	switch sent.(type) {
	case *packet.SetSlot, *packet.WindowItems, *packet.HeldSlot, *packet.Respawn:
		p.resentAt = now
	case *packet.Health, *packet.GameState:
		p.refedAt = now
	}
}

// Forget is for a client that has a new body, or is new to the rules.
func (p *Posture) Forget() { p.stance.Sneaking, p.unknown = false, true }

// Sneaks is what the client has last said.
func (p *Posture) Sneaks() bool { return p.stance.Sneaking }

// Attack notes one on a player, which slows an attacker who sprints or has Knockback.
func (p *Posture) Attack(knockback bool, applied int) {
	if knockback || p.stance.Sprinting || p.strays(applied) {
		p.stance.Attacks++
	}
}

// Land notes that the server has accepted an attack.
func (p *Posture) Land() { p.stance.Landed = true }

func (p *Posture) strays(applied int) bool {
	return !p.stance.Sprinting && (p.stance.Sprinted || applied <= p.stoppedAt+newsDelay)
}

// Stance is that of the tick whose move has come, given whether the server has the player using an item.
func (p *Posture) Stance(applied int, using bool) Stance {
	s := p.stance
	s.MayStray, s.Sneaking = p.strays(applied), s.Sneaking || p.crouched
	s.sneakInDoubt = p.unknown || s.Sneaking != p.sneaked // bots tell of a change a tick early
	switch {
	case p.blocked, using && p.hurried > 0 && !p.mayHaveStopped():
		s.Use = SurelyUsing
	case using: // a change of slot ends a use a tick before the client tells of it
		s.Use = Using
	case p.clicked:
		s.Use = MaybeUsing
	}
	return s
}

func (p *Posture) mayHaveStopped() bool {
	return p.resentAt > p.usedFrom || !p.sword && p.refedAt > p.usedFrom
}

// Hurry notes a move that was not slowed. It reports whether the use has to end on the server.
func (p *Posture) Hurry() bool {
	p.hurried++
	return p.hurried > 1
}

// EndTick follows each of the client's ticks.
func (p *Posture) EndTick() {
	s := &p.stance
	p.sneaked, p.crouched = s.Sneaking || p.crouched, false
	s.Sprinted, s.Attacks, s.Landed, p.blocked = s.Sprinting, 0, false, false
}
