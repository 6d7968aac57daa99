package world

// SetGameMode changes the mode of new players, in the save too.
func (s *Shared) SetGameMode(mode int) { s.GameMode, s.stored.GameType = mode, mode }
