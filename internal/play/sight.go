package play

import (
	"iter"
	"time"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// Reported is the last position that the client claimed, accepted or not.
func (s *Session) Reported() geom.Vec { return s.reported }

// Ping is the smoothed time that keep-alives take. It stays 0 in stepped time.
func (s *Session) Ping() time.Duration { return s.keepAlive.ping }

// Baseline is where the tracker last put the player on the wire. It has none long after its death.
func (s *Session) Baseline() (pos geom.Vec, tracked bool) {
	fixed, tracked := s.zone.tracker.Baseline(&s.Player.Entity)
	return fixed.Vec(), tracked
}

// Sees lists the players that the client has been shown.
func (s *Session) Sees() iter.Seq[entity.ID] { return s.viewer.Players() }
