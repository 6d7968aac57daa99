package server

import "mc47/internal/entity"

// Level may be used only while the server is frozen, when its loop is idle.
func (s *Server) Level() *entity.Level { return s.loop.game.Home().Level }
