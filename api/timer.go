package api

// After runs a function at the start of a later tick: the next one, if ticks is 1 or less. Twenty ticks make a second.
func (s *Server) After(ticks int, run func()) (cancel func()) { return s.scope.Schedule(ticks, 0, run) }

// Every is After again and again.
func (s *Server) Every(ticks int, run func()) (cancel func()) {
	return s.scope.Schedule(ticks, max(ticks, 1), run)
}

// After is [Server.After] for a timer that ends with the world.
func (w *World) After(ticks int, run func()) (cancel func()) { return w.scope.Schedule(ticks, 0, run) }

// Every is [Server.Every] for a timer that ends with the world.
func (w *World) Every(ticks int, run func()) (cancel func()) {
	return w.scope.Schedule(ticks, max(ticks, 1), run)
}

// Async runs work on another goroutine, where it may block but must not use the API. Then, which may be nil,
// follows at the start of a later tick, unless work has panicked or the plugin was unloaded. In a stepped
// test the next tick waits for it. A stopping server does not.
func (s *Server) Async(work, then func()) { s.scope.Async(work, then) }
