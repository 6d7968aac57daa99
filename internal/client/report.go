package client

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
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

// report ends a tick: a change of sprint, a change of sneak, and exactly one move.
func (c *Client) report() {
	p, told := &c.Player, &c.Reported
	c.reportChange(&told.Sprinting, p.Sprinting, packet.StartSprinting, packet.StopSprinting)
	c.reportChange(&told.Sneaking, p.Sneaking, packet.StartSneaking, packet.StopSneaking)

	move := &packet.Move{OnGround: p.OnGround}
	if told.Far(p.Pos) || told.ReminderDue() {
		move.Vec, move.HasPos = p.Pos, true
	}
	if p.Look != told.Look {
		move.Look, move.HasLook = p.Look, true
	}
	told.Note(move)
	c.sendMove(move)
}

func (c *Client) reportChange(told *bool, now bool, start, stop packet.Action) {
	if *told == now {
		return
	}
	action := stop
	*told = now
	if now {
		action = start
	}
	c.send(&packet.EntityAction{Entity: c.Entity, Action: action})
}
