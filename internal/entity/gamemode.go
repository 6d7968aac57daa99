package entity

// GameMode is numbered as on the wire.
type GameMode uint8

// The game modes.
const (
	Survival GameMode = iota
	Creative
	Adventure
	Spectator
)

// MayFly reports whether players in the mode can fly.
func (m GameMode) MayFly() bool { return m == Creative || m == Spectator }

// Invulnerable reports whether players in the mode are hurt only by the void.
func (m GameMode) Invulnerable() bool { return m == Creative || m == Spectator }

// SetMode changes the game mode and what depends on it.
func (p *Player) SetMode(mode GameMode) {
	p.Mode = mode
	p.Flying = mode == Spectator || p.Flying && mode.MayFly()
	p.looksStale = true
}

// ShownTo reports whether another player may see this one. Only spectators see
// spectators, and nobody sees one that looks through another's eyes.
func (p *Player) ShownTo(viewer *Player) bool {
	if viewer.Hidden.Has(p.ID) {
		return false
	}
	if viewer.Mode == Spectator {
		return p.Camera == nil
	}
	return p.Mode != Spectator
}
