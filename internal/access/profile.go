package access

import (
	"slices"

	"mc47/internal/net/packet"
)

// Profile is what a head needs to look like a player.
type Profile struct {
	Player
	Skin []packet.Property // known only of those who have joined since the start
}

// ProfileNamed returns that of the player who has joined under a name, in its exact case if there is a choice.
func (l *Lists) ProfileNamed(name string) (_ Profile, known bool) {
	users := l.users.called(name)
	if len(users) == 0 {
		return Profile{}, false
	}
	exact := slices.IndexFunc(users, func(u user) bool { return u.Name == name })
	return users[max(exact, 0)].Profile, true
}
