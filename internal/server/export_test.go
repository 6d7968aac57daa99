package server

import (
	"time"

	"mc47/internal/geom"
)

// These may be called only while the server is frozen, when its loop is idle.

// TickAt runs a tick as the clock would at a made-up time.
func (s *Server) TickAt(now time.Time) { s.loop.tick(now) }

// HasChunk reports whether a chunk is in memory.
func (s *Server) HasChunk(pos geom.ChunkPos) bool { return s.loop.game.Home().World.Column(pos) != nil }
