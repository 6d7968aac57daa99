package inspect

import (
	"time"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

const (
	tickLength = 50 * time.Millisecond
	maxLag     = 40 // ticks that a packet is taken to travel, at most
)

// screen models how a viewer displays a player. No client reports that.
type screen struct {
	sent    []geom.Vec // the wire position after each of the last ticks, oldest first
	arrived geom.Vec
	remote  physics.Remote
}

// tick returns what the viewer displays now, and notes what it has just been sent.
// That will reach it after half its ping, and be applied in the tick after.
func (s *screen) tick(wire geom.Vec, ping time.Duration) geom.Vec {
	if len(s.sent) == 0 {
		s.arrived, s.remote.Pos = wire, wire
	}
	s.sent = append(s.sent[max(len(s.sent)-maxLag-1, 0):], wire)
	lag := max(int((ping/2).Round(tickLength)/tickLength), 0)
	due := s.sent[max(len(s.sent)-2-lag, 0)]
	if due != s.arrived {
		s.arrived = due
		s.remote.Chase(due, geom.Look{})
	}
	s.remote.Tick()
	return s.remote.Pos
}
