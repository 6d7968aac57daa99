package server

import "time"

// TickAt runs a tick as the clock would at a made-up time. It may be called only
// while the server is frozen, when its loop is idle.
func (s *Server) TickAt(now time.Time) { s.loop.tick(now) }
