package api

import (
	"mc47/internal/entity"
	"mc47/internal/event"
	"mc47/internal/play"
)

// MoveEvent comes when a player has changed its place, before anybody is told. Turning alone is no move.
type MoveEvent struct {
	// Player is who moves.
	Player *Player
	// From is where it was.
	From Vec
	// To is where it is.
	To Vec
	// Cancelled puts it back.
	Cancelled bool
}

// OnMove listens for moves, of which a player makes twenty in a second.
func (e *Events) OnMove(listener func(*MoveEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.MoveEvent] { return r.Events.Move }
	return listen(e, hookOf, func(in *play.MoveEvent) {
		out := &MoveEvent{Player: e.server.player(in.Session), From: Vec(in.From), To: Vec(in.To)}
		e.offer("OnMove", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// TeleportCause is what sends a player elsewhere.
type TeleportCause string

// The values of TeleportCause.
const (
	ByPearl      TeleportCause = "pearl"
	ByCommand    TeleportCause = "command"
	BySpectating TeleportCause = "spectating"
	ByPortal     TeleportCause = "portal"
)

// TeleportEvent comes before the game sends a player elsewhere. A plugin's own [Player.Teleport] has none.
type TeleportEvent struct {
	// Player is who goes.
	Player *Player
	// Cause is what sends it.
	Cause TeleportCause
	// To is the destination.
	To Location
	// Cancelled leaves it where it is.
	Cancelled bool
}

// OnTeleport listens for teleports.
func (e *Events) OnTeleport(listener func(*TeleportEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.TeleportEvent] { return r.Events.Teleport }
	return listen(e, hookOf, func(in *entity.TeleportEvent) {
		to := locationOf(e.server.worldOf(in.Level), in.To, in.Player.Look)
		out := &TeleportEvent{Player: e.server.playerOf(in.Player), Cause: TeleportCause(in.Cause), To: to}
		e.offer("OnTeleport", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// RefusalEvent tells that the server has refused a move or an attack. Lag causes some too.
type RefusalEvent struct {
	// Player is whose it was.
	Player *Player
	// Rule is the check that it failed, as the log names it.
	Rule string
	// Target is whom it attacked, or nil for a move.
	Target *Player
	// Measured is what the check found, such as the distance. It is 0 for a check without numbers.
	Measured float64
	// Limit is what the check allows.
	Limit float64
	// Nearest is where the nearest legal move ends. It is the zero value for an attack.
	Nearest Location
	// Waived is set where the server only reports, and has let it pass.
	Waived bool
}

// OnRefusal listens for the moves and the attacks that the rules refuse.
func (e *Events) OnRefusal(listener func(*RefusalEvent)) (off func()) {
	tell := func(out *RefusalEvent) { e.report("OnRefusal", func() { listener(out) }) }
	moves := func(r *play.Realm) *event.Hook[play.Rollback] { return r.Events.RolledBack }
	offMoves := listen(e, moves, func(in *play.Rollback) {
		p := in.Session.Player
		tell(&RefusalEvent{
			Player: e.server.player(in.Session), Rule: string(in.Rule), Measured: in.Measured, Limit: in.Limit,
			Nearest: locationOf(e.server.worldOf(p.Level), in.Nearest, p.Look), Waived: in.Waived,
		})
	})
	attacks := func(r *play.Realm) *event.Hook[play.Hit] { return r.Events.Attacked }
	offAttacks := listen(e, attacks, func(in *play.Hit) {
		if in.Refusal != "" {
			tell(&RefusalEvent{
				Player: e.server.player(in.Attacker), Rule: string(in.Refusal), Target: e.server.player(in.Target),
				Measured: in.Distance, Limit: in.Reach, Waived: in.Waived,
			})
		}
	})
	return func() {
		offMoves()
		offAttacks()
	}
}
