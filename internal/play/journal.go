package play

import (
	"github.com/google/uuid"

	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
)

// Journal is told all that passes between the game and its players.
type Journal interface {
	Joined(name string, entity packet.EntityID, id uuid.UUID)
	Left(name string)
	Kicked(name, reason string)
	Refused(name string, refusal *kick.Refusal)
	Received(name string, p packet.Packet)
	// Sent gets frames that are valid only during the call.
	Sent(name string, frames []byte)
}

// noteQuit tells the journal how a connection has ended, unless the game itself kicked the player.
func (s *Session) noteQuit() {
	journal, refusal := s.game.journal, s.conn.Refusal()
	switch {
	case journal == nil || s.kicked:
	case refusal != nil:
		journal.Refused(s.Player.Name, refusal)
	default:
		journal.Left(s.Player.Name)
	}
}
