package play

import (
	"cmp"
	"strings"

	"mc47/internal/entity"
)

// Knockback is the profiles, and who has which. All names are in lower case.
type Knockback struct {
	Profiles map[string]entity.Knockback
	Default  string
	Players  map[string]string // those who do not have the default, online or not
}

// ProfileOf names a player's profile.
func (k *Knockback) ProfileOf(player string) string {
	return cmp.Or(k.Players[strings.ToLower(player)], k.Default)
}

func (s *Session) applyKnockback() {
	k := &s.game.Knockback
	profile, known := k.Profiles[k.ProfileOf(s.Player.Name)]
	if s.ownKnockback != nil {
		profile, known = *s.ownKnockback, true
	}
	if known {
		s.Player.Knockback = profile
	}
}

// SetKnockback gives the player a profile for this session. With nil it has the game's again.
func (s *Session) SetKnockback(profile *entity.Knockback) {
	s.ownKnockback = profile
	s.applyKnockback()
}

// ApplyKnockback follows a change to the game's Knockback.
func (g *Game) ApplyKnockback() {
	for _, s := range g.sessions {
		s.applyKnockback()
	}
}
