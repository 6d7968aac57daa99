package score

import (
	"maps"
	"slices"
	"strings"

	"mc47/internal/nbt"
)

// Color is an index of text.Colors.
type Color int8

// NoColor is that of a new team.
const NoColor Color = -1

// Visibility says who is shown something about a team's members.
type Visibility string

// The visibilities, by vanilla's names.
const (
	Always            Visibility = "always"
	Never             Visibility = "never"
	HideForOtherTeams Visibility = "hideForOtherTeams"
	HideForOwnTeam    Visibility = "hideForOwnTeam"
)

// Visibilities lists them.
var Visibilities = []Visibility{Always, Never, HideForOtherTeams, HideForOwnTeam}

// Team is a set of holders. Its fields are for reading only.
type Team struct {
	Name string
	Options

	members map[string]*Holder
	stored  nbt.Compound
}

// Options is how a team looks, and what its rules are.
type Options struct {
	Title, Prefix, Suffix string
	Color                 Color
	FriendlyFire          bool
	SeesInvisibleFriends  bool
	NameTags              Visibility
	DeathMessages         Visibility
}

// Members lists their names, sorted.
func (t *Team) Members() []string { return slices.Sorted(maps.Keys(t.members)) }

// Size is the number of members.
func (t *Team) Size() int { return len(t.members) }

// Decorate puts a member's name between the prefix and the suffix. The team may be nil.
func (t *Team) Decorate(name string) string {
	if t == nil {
		return name
	}
	return t.Prefix + name + t.Suffix
}

// Team finds a team, or returns nil.
func (b *Board) Team(name string) *Team { return b.teams[name] }

// Teams lists them by name.
func (b *Board) Teams() []*Team {
	return slices.SortedFunc(maps.Values(b.teams), func(a, b *Team) int { return strings.Compare(a.Name, b.Name) })
}

// AddTeam makes one with the default options, under a name that is not taken.
func (b *Board) AddTeam(name string) (*Team, error) {
	if len(b.teams) >= MaxTeams {
		return nil, FullError{Of: "teams", Limit: MaxTeams}
	}
	t := b.addTeam(name)
	b.audience.TeamAdded(t)
	return t, nil
}

func (b *Board) addTeam(name string) *Team {
	t := &Team{Name: cut(name, MaxName), members: map[string]*Holder{}}
	t.Options = Options{Title: t.Name, Color: NoColor, FriendlyFire: true, SeesInvisibleFriends: true, NameTags: Always, DeathMessages: Always}
	b.teams[t.Name], b.changed = t, true
	return t
}

// SetOptions changes a team. Clients are told even if nothing is new.
func (b *Board) SetOptions(t *Team, options Options) {
	t.setOptions(options)
	b.changed = true
	b.audience.TeamChanged(t)
}

func (t *Team) setOptions(o Options) {
	o.Title, o.Prefix, o.Suffix = cut(o.Title, MaxTitle), cut(o.Prefix, maxAffix), cut(o.Suffix, maxAffix)
	t.Options = o
}

// RemoveTeam disbands it.
func (b *Board) RemoveTeam(t *Team) {
	for _, h := range t.members {
		b.setTeam(h, nil)
	}
	delete(b.teams, t.Name)
	b.changed = true
	b.audience.TeamRemoved(t)
}

// Join moves a holder to a team. It fails only with a FullError.
func (b *Board) Join(holder string, t *Team) error {
	holder = cut(holder, MaxHolder)
	err := b.roomFor(b.holders[holder])
	if err != nil {
		return err
	}
	b.Leave(holder)
	b.setTeam(b.holderFor(holder), t)
	b.audience.Joined(t, holder)
	return nil
}

// Leave takes a holder off its team, and reports whether it was on one.
func (b *Board) Leave(holder string) bool {
	h := b.holders[holder]
	t := h.Team()
	if t == nil {
		return false
	}
	b.setTeam(h, nil)
	b.audience.Left(t, holder)
	return true
}

func (b *Board) setTeam(h *Holder, t *Team) {
	if h.team != nil {
		delete(h.team.members, h.name)
	}
	if t != nil {
		t.members[h.name] = h
	}
	h.team, b.changed = t, true
	b.refile(h)
}
