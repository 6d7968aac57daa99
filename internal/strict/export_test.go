package strict

// Pardoned reports whether one of the last few moves fitted no input, and was only bounded.
func (m *Mover) Pardoned() bool { return m.pardoned > 0 }
