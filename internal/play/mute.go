package play

import (
	"errors"
	"time"
)

// Mute says why the player may not speak, in words for the player, or is nil.
func (s *Session) Mute() error {
	entry, muted := s.game.Lists().Mutes.Find(s.Identity())
	switch {
	case !muted:
		return nil
	case entry.Expires.IsZero():
		return errors.New("You are muted")
	}
	return errors.New("You are muted until " + entry.Expires.Local().Format(time.DateTime+" MST"))
}
