// Package score is a realm's scoreboard: objectives, scores and teams. It knows
// no packets, and tells an Audience what clients have to learn, in vanilla's order.
package score

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// The longest texts, in UTF-16 units. A client disconnects at a longer one.
const (
	MaxName   = 16 // of an objective or a team
	MaxTitle  = 32
	MaxHolder = 40
	maxAffix  = 16
)

// The most that can be made, so that the File can be stored. One that has more still loads whole.
const (
	MaxObjectives = 4096
	MaxTeams      = 4096
	MaxHolders    = 50_000 // with a score or a team
	MaxScores     = 100_000
)

// FullError says that the scoreboard has no room for another of something.
type FullError struct {
	Of    string
	Limit int
}

func (e FullError) Error() string {
	return fmt.Sprintf("The scoreboard is full: it holds at most %d %s", e.Limit, e.Of)
}

// Audience is some clients. They know every team, but an objective only while a slot shows it.
type Audience interface {
	ObjectiveShown(o *Objective)
	ObjectiveHidden(o *Objective)
	// SlotChanged takes nil for a slot that is empty.
	SlotChanged(slot Slot, o *Objective)
	ScoreSet(holder string, o *Objective, value int32)
	// ScoreReset takes nil for all of the holder's scores.
	ScoreReset(holder string, o *Objective)

	TeamAdded(t *Team)
	TeamChanged(t *Team)
	TeamRemoved(t *Team)
	Joined(t *Team, holder string)
	Left(t *Team, holder string)
}

// Board is one scoreboard. Only its realm's goroutine may use it.
type Board struct {
	audience Audience

	objectives  []*Objective // oldest first
	byName      map[string]*Objective
	byCriterion [][]*Objective // as long as it has to be
	slots       [slotCount]*Objective

	holders map[string]*Holder
	stored  int // the weight of those that are listed or on a team
	scores  int // their weight
	teams   map[string]*Team

	unknown unknownTags
	changed bool // since it was last saved
}

// NewBoard returns an empty scoreboard.
func NewBoard(audience Audience) *Board {
	return &Board{
		audience: audience,
		byName:   map[string]*Objective{},
		holders:  map[string]*Holder{},
		teams:    map[string]*Team{},
	}
}

// Show tells a client that has just come all that the others know.
func (b *Board) Show(to Audience) {
	for _, t := range b.Teams() {
		to.TeamAdded(t)
	}
	for _, o := range b.shownObjectives() {
		b.introduce(o, to)
	}
}

// Hide undoes Show, for a client that goes to another scoreboard.
func (b *Board) Hide(from Audience) {
	for _, t := range b.Teams() {
		from.TeamRemoved(t)
	}
	for _, o := range b.shownObjectives() {
		from.ObjectiveHidden(o)
	}
}

// Fits reports whether a text is no longer than one of the limits above.
func Fits(words string, limit int) bool {
	return len(words) <= limit || len(utf16.Encode([]rune(words))) <= limit
}

// weight is how many times a score or a holder counts towards its limit. Names
// beyond ASCII can take three times the room in a file.
func weight(names ...string) int {
	for _, name := range names {
		if strings.ContainsFunc(name, func(r rune) bool { return r == 0 || r > unicode.MaxASCII }) {
			return 3
		}
	}
	return 1
}

func cut(words string, limit int) string {
	if Fits(words, limit) {
		return words
	}
	return string(utf16.Decode(utf16.Encode([]rune(words))[:limit]))
}
