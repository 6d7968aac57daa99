package client

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const (
	// MoveThresholdSq is the squared distance that a player must pass for its
	// position to be reported.
	MoveThresholdSq = 9.0e-4
	// ReminderTicks is how many moves in a row may lack a position.
	ReminderTicks = 20
)

// Reported is what a client's ticks have last told the server. The answer to
// a teleport does not count.
type Reported struct {
	Pos geom.Vec
	geom.Look
	Sprinting, Sneaking bool
	TicksSincePosition  int
}

// Far reports whether a position is far enough from the last to be sent.
func (r *Reported) Far(pos geom.Vec) bool { return pos.DistSq(r.Pos) > MoveThresholdSq }

// ReminderDue reports whether the next move has a position in any case.
func (r *Reported) ReminderDue() bool { return r.TicksSincePosition >= ReminderTicks }

// Note records a tick's move.
func (r *Reported) Note(m *packet.Move) {
	r.TicksSincePosition++
	if m.HasPos {
		r.Pos, r.TicksSincePosition = m.Vec, 0
	}
	if m.HasLook {
		r.Look = m.Look
	}
}

// Actions records a player's sprint and sneak, and lists the actions that tell of their changes.
func (r *Reported) Actions(p *physics.Player) (actions []packet.Action) {
	switch {
	case p.Sprinting && !r.Sprinting:
		actions = append(actions, packet.StartSprinting)
	case !p.Sprinting && r.Sprinting:
		actions = append(actions, packet.StopSprinting)
	}
	switch {
	case p.Sneaking && !r.Sneaking:
		actions = append(actions, packet.StartSneaking)
	case !p.Sneaking && r.Sneaking:
		actions = append(actions, packet.StopSneaking)
	}
	r.Sprinting, r.Sneaking = p.Sprinting, p.Sneaking
	return actions
}

// Move records a player's move, and returns the packet that tells of it.
func (r *Reported) Move(p *physics.Player) *packet.Move {
	move := &packet.Move{OnGround: p.OnGround}
	if r.Far(p.Pos) || r.ReminderDue() {
		move.Vec, move.HasPos = p.Pos, true
	}
	if p.Look != r.Look {
		move.Look, move.HasLook = p.Look, true
	}
	r.Note(move)
	return move
}

// report ends a tick: a change of sprint, a change of sneak, and exactly one move.
func (c *Client) report() {
	for _, action := range c.Reported.Actions(&c.Player) {
		c.send(&packet.EntityAction{Entity: c.Entity, Action: action})
	}
	c.sendMove(c.Reported.Move(&c.Player))
}
