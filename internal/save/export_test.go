package save

// LimitBacklog has to come before the commits that it is for.
func (s *Save) LimitBacklog(size int) { s.backlog.limit = size }
