package play

import (
	"mc47/internal/geom"
)

// destination is where a player has been sent.
type destination struct {
	zone        *Zone
	at          geom.Vec
	look        geom.Look
	asSpectator bool     // within its realm, by C18
	revives     bool     // a dead player arrives alive
	changes     []func() // to the player, which are meant for this place
}

// MoveTo sends the player to a place in any zone of any realm.
//
// No rule that is under way sees its player vanish: the move happens once the
// player's packet in hand is done with, if it stays within the realm, and else by Later.
func (s *Session) MoveTo(z *Zone, at geom.Vec, look geom.Look) {
	s.setOut(&destination{zone: z, at: at, look: look})
}

// MoveAlive is MoveTo, but a dead player respawns there.
func (s *Session) MoveAlive(z *Zone, at geom.Vec, look geom.Look) {
	s.setOut(&destination{zone: z, at: at, look: look, revives: true})
}

// setOut replaces a move that waits, unless changes are meant for another zone. The player then passes through that.
func (s *Session) setOut(to *destination) {
	if s.left {
		return
	}
	last := len(s.route) - 1
	if last >= 0 && (len(s.route[last].changes) == 0 || s.route[last].zone == to.zone) {
		to.changes, s.route = s.route[last].changes, s.route[:last]
	}
	s.route = append(s.route, to)
	s.Realm().Later(func(*Game) { s.travel() })
}

// Arriving reports whether the player is about to get a new body by a move.
func (s *Session) Arriving() bool {
	if len(s.route) != 1 {
		return len(s.route) > 1
	}
	to := s.route[0]
	return to.zone != s.zone || to.revives && !s.Player.Healable()
}

// OnArrival runs a change to the player at once, or if it is Arriving, once it has.
// So what is meant for an arena stays out of a save, and what is meant for a save is not thrown away with an arena.
func (s *Session) OnArrival(change func()) {
	if !s.Arriving() {
		change()
		return
	}
	to := s.route[len(s.route)-1]
	to.changes = append(to.changes, change)
}

// travelWithinRealm follows each packet.
func (s *Session) travelWithinRealm() {
	s.leaveForCredits()
	s.Realm().finishCrossings()
	if len(s.route) == 1 && s.route[0].zone.Realm == s.Realm() {
		s.travel()
	}
}

// travel makes the moves that wait. An arena that has been dropped is left out, with its changes.
func (s *Session) travel() {
	route := s.route
	s.route = nil
	for _, to := range route {
		if s.left || to.zone.Realm.removed {
			continue
		}
		s.travelTo(to)
		for _, change := range to.changes {
			change()
		}
	}
}
