package access

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"mc47/internal/net/packet"

	"github.com/Tnze/go-mc/offline"
	"github.com/google/uuid"
)

// Player names someone. The UUID is zero if it is not known yet.
type Player struct {
	UUID uuid.UUID
	Name string
}

// String is the name, or failing that the UUID.
func (p Player) String() string { return cmp.Or(p.Name, p.UUID.String()) }

// isOffline reports whether the UUID follows from the name, and so belongs to no account.
func (p Player) isOffline() bool { return p.UUID == offline.NameToUUID(p.Name) }

// Remember notes that a player has joined. It returns the name that it last joined under, or "".
func (l *Lists) Remember(p Player, skin ...packet.Property) (formerName string) {
	formerName = l.users.nameOf(p.UUID)
	l.users.remember(Profile{p, skin})
	return formerName
}

// Account identifies a player by its UUID.
func (l *Lists) Account(id uuid.UUID) Player { return Player{id, l.users.nameOf(id)} }

// Named identifies a player by a name that someone has typed. That is whoever has joined
// under exactly that name, or else the only one whose name differs from it just in case.
//
// No account service is asked. Where UUIDs belong to accounts, a stranger gets
// none, and its entry waits for the first login under that name.
func (l *Lists) Named(name string) (Player, error) {
	known := l.known(name)
	exact := slices.IndexFunc(known, func(p Player) bool { return p.Name == name })
	switch {
	case exact >= 0:
		return known[exact], nil
	case len(known) > 1:
		return Player{}, fmt.Errorf("%s could be %s or %s: type the name in its exact case", name, known[0], known[1])
	case len(known) == 1:
		return known[0], nil
	case l.verified:
		return Player{Name: name}, nil
	}
	return Player{offline.NameToUUID(name), name}, nil
}

// HasJoined reports whether a player is known under exactly this name.
func (l *Lists) HasJoined(name string) bool {
	return slices.ContainsFunc(l.known(name), func(p Player) bool { return p.Name == name })
}

// Namesakes lists the UUIDs that have lately joined under a name, in any case and in either mode.
func (l *Lists) Namesakes(name string) (ids []uuid.UUID) {
	for _, u := range l.users.called(name) {
		ids = append(ids, u.UUID)
	}
	return ids
}

// known lists the players that a name may stand for, one for each spelling, the latest first.
func (l *Lists) known(name string) (players []Player) {
	for _, u := range l.users.called(name) {
		switch {
		case slices.ContainsFunc(players, func(p Player) bool { return p.Name == u.Name }):
		case !l.verified && u.isOffline():
			players = append(players, u.Player)
		case !l.verified, time.Now().After(u.expires), l.onlineMode && u.isOffline():
		case u.isOffline():
			// It came through a proxy in offline mode, or before there was a proxy. The name serves for both.
			players = append(players, Player{Name: u.Name})
		default:
			players = append(players, u.Player)
		}
	}
	return players
}

// Recognise gives a player's UUID to the entries that have only its name.
func (l *Lists) Recognise(p Player) {
	for _, list := range []*List{l.Ops, l.Whitelist, l.Bans, l.Mutes} {
		e, ok := list.Find(p)
		if ok && e.UUID == uuid.Nil && list.replaces(Entry{Player: p}, e) {
			e.Player = p
			list.Add(e)
		}
	}
}
