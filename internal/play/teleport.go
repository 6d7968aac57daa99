package play

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const resendAfter = 20 // ticks

// gate holds back a client's moves after a teleport, until one confirms it.
// Those that were already on their way would undo the teleport otherwise.
type gate struct {
	open       bool
	anchor     geom.Vec // the last position that the server accepted or ordered
	lastPassed int      // the session's tick
}

// setPlayerLocation is behind every teleport and correction. It leaves the
// server's motion and the fall distance alone.
func (s *Session) setPlayerLocation(to packet.Teleport) {
	p := s.Player
	s.gate.anchor, p.Look = to.From(p.Pos, p.Look)
	s.gate.open = false
	p.EndTransit()
	p.Place(s.gate.anchor)
	s.referee.teleport(to)
}

// Teleport sends the player to a place of the server's choosing.
func (s *Session) Teleport(to packet.Teleport) {
	s.setPlayerLocation(to)
	// The view follows only once the client confirms, and that move needs ground.
	s.landing.hold(s.zone.World, s.Player.Pos.Chunk(), 1)
}

func (s *Session) returnToAnchor(look geom.Look) { s.setPlayerLocation(s.referee.correction(look)) }

// correct takes back a move.
func (s *Session) correct(look geom.Look) {
	s.referee.beforeRollback()
	s.returnToAnchor(look)
}
