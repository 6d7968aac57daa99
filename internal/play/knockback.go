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

func (k *Knockback) apply(p *entity.Player) {
	profile, known := k.Profiles[k.ProfileOf(p.Name)]
	if known {
		p.Knockback = profile
	}
}

// ApplyKnockback follows a change to the game's Knockback.
func (g *Game) ApplyKnockback() {
	for _, s := range g.sessions {
		g.Knockback.apply(s.Player)
	}
}
