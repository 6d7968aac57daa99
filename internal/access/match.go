package access

import (
	"net/netip"
	"strings"

	"github.com/google/uuid"
)

// match is how well an entry fits a player or an address.
type match int

const (
	noMatch   match = iota
	caseMatch       // the names differ in case, and nothing shows that they are two players
	exactMatch
)

// match goes by UUID where both are known, since names change hands.
func (l *List) match(wanted, e Entry) match {
	bothKnown := e.UUID != uuid.Nil && wanted.UUID != uuid.Nil
	switch {
	case l.kind == bannedAddresses && e.Address == wanted.Address && e.oddAddress == wanted.oddAddress, bothKnown && e.UUID == wanted.UUID:
		return exactMatch
	case bothKnown && !l.byName, wanted.Name == "", l.kind == bannedAddresses, !strings.EqualFold(e.Name, wanted.Name):
		return noMatch
	case e.Name == wanted.Name:
		return exactMatch
	case wanted.isOffline() && l.users.knows(e.Name): // offline, "apple" and "Apple" are two players
		return noMatch
	}
	return caseMatch
}

// replaces reports whether a change for wanted drops e. An entry in another
// case stays, unless it only waits to be given its player's UUID.
func (l *List) replaces(wanted, e Entry) bool {
	m := l.match(wanted, e)
	return m == exactMatch || m == caseMatch && e.UUID == uuid.Nil && !l.byName
}

// Find returns the entry that applies to a player.
func (l *List) Find(p Player) (Entry, bool) { return l.best(Entry{Player: p}) }

// FindAddress returns the entry that applies to an address.
func (l *List) FindAddress(addr netip.Addr) (Entry, bool) { return l.best(Entry{Address: plain(addr)}) }

// Covers reports whether an entry of this list would apply to a player.
func (l *List) Covers(e Entry, p Player) bool { return l.match(Entry{Player: p}, e) != noMatch }

func (l *List) best(wanted Entry) (Entry, bool) {
	e, found := l.find(func(e Entry) bool { return l.match(wanted, e) == exactMatch })
	if found {
		return e, true
	}
	return l.find(func(e Entry) bool { return l.match(wanted, e) == caseMatch })
}

// Meant returns whom to take off the list for a typed word, which otherwise stands for p.
// A name that the list shows is enough, whatever UUID it is listed under.
func (l *List) Meant(typed string, p Player) Player {
	own, isListed := l.Find(p)
	shown, isShown := l.find(func(e Entry) bool { return e.Name == typed })
	alike, isAlike := l.Find(Player{Name: typed})
	switch {
	case isListed && (p.Name == typed || !isShown):
		return own.Player
	case isShown:
		return shown.Player
	case isAlike && !l.users.knows(typed):
		return alike.Player
	}
	return p
}
