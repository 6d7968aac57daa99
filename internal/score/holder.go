package score

import (
	"slices"
)

// Holder is a row of the scoreboard: a player's name, another entity's UUID, or
// an invented name. Nil is one without scores or a team.
type Holder struct {
	scores []Score
	team   *Team
	name   string
	listed bool // it has had a score since its last reset
	stored bool // it counts towards MaxHolders
	pins   int
}

// Score is a holder's number in an objective.
type Score struct {
	Objective *Objective
	Value     int32
	Locked    bool // against the trigger command
	set       bool // and not just created
}

func (h *Holder) find(o *Objective) *Score {
	const longList = 16 // from which a map is quicker than a search
	scores := h.Scores()
	if len(scores) >= longList {
		return h.lookUp(o)
	}
	for i := range scores {
		if scores[i].Objective == o {
			return &scores[i]
		}
	}
	return nil
}

func (h *Holder) lookUp(o *Objective) *Score {
	if o == nil {
		return nil
	}
	index, has := o.holders[h]
	if !has {
		return nil
	}
	return &h.scores[index]
}

// Score returns its score in an objective, if it has one. It has none in nil.
func (h *Holder) Score(o *Objective) (value int32, ok bool) {
	s := h.find(o)
	if s == nil {
		return 0, false
	}
	return s.Value, true
}

// Name is what the board knows it by.
func (h *Holder) Name() string { return h.name }

// Scores lists them, for reading only.
func (h *Holder) Scores() []Score {
	if h == nil {
		return nil
	}
	return h.scores
}

// Locked reports whether it has a score in an objective that the trigger command may not change.
func (h *Holder) Locked(o *Objective) bool {
	s := h.find(o)
	return s != nil && s.Locked
}

// Team is nil if it is on none.
func (h *Holder) Team() *Team {
	if h == nil {
		return nil
	}
	return h.team
}

// Holder finds a holder, or returns nil. It is valid until the board next changes.
func (b *Board) Holder(name string) *Holder { return b.holders[name] }

// Pin returns a holder that stays valid until Unpin, so that an entity looks itself up only once.
func (b *Board) Pin(name string) *Holder {
	h := b.holderFor(name)
	h.pins++
	return h
}

// Unpin undoes one Pin.
func (b *Board) Unpin(h *Holder) {
	h.pins--
	b.refile(h)
}

// holderFor finds or makes a holder, which the caller has to refile or pin.
func (b *Board) holderFor(name string) *Holder {
	name = cut(name, MaxHolder)
	h := b.holders[name]
	if h == nil {
		h = &Holder{name: name}
		b.holders[name] = h
	}
	return h
}

// refile counts a holder that has changed, and drops one that nothing needs.
func (b *Board) refile(h *Holder) {
	stored := h.listed || h.team != nil
	switch {
	case stored && !h.stored:
		b.stored += weight(h.name)
	case h.stored && !stored:
		b.stored -= weight(h.name)
	}
	h.stored = stored
	if !stored && h.pins == 0 {
		delete(b.holders, h.name)
	}
}

func (b *Board) roomFor(h *Holder) error {
	if b.stored >= MaxHolders && (h == nil || !h.stored) {
		return FullError{Of: "names", Limit: MaxHolders}
	}
	return nil
}

// Listed returns the names that have had a score since their last reset, sorted.
func (b *Board) Listed() (names []string) {
	for name, h := range b.holders {
		if h.listed {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// scoreFor finds a score, or creates it as 0, of which clients are not told.
func (b *Board) scoreFor(name string, o *Objective) (*Score, error) {
	h := b.holders[name]
	s := h.find(o)
	if s != nil {
		return s, nil
	}
	if b.scores >= MaxScores {
		return nil, FullError{Of: "scores", Limit: MaxScores}
	}
	err := b.roomFor(h)
	if err != nil {
		return nil, err
	}
	return b.createScore(b.holderFor(name), o), nil
}

func (b *Board) createScore(h *Holder, o *Objective) *Score {
	s := h.find(o)
	if s != nil {
		return s
	}
	o.holders[h] = len(h.scores)
	o.version++
	h.scores = append(h.scores, Score{Objective: o})
	h.listed, b.changed = true, true
	b.scores += weight(h.name, o.Name)
	b.refile(h)
	return &h.scores[len(h.scores)-1]
}

func (b *Board) dropScore(h *Holder, o *Objective) {
	index, last := o.holders[h], len(h.scores)-1
	h.scores[index] = h.scores[last]
	h.scores[index].Objective.holders[h] = index
	h.scores = slices.Delete(h.scores, last, last+1)
	delete(o.holders, h)
	o.version++
	b.scores -= weight(h.name, o.Name)
}

// Create returns a score, which starts at 0 if it is missing. Like Set, Add and
// Lock, it fails only with a FullError.
func (b *Board) Create(holder string, o *Objective) (int32, error) {
	s, err := b.scoreFor(holder, o)
	if err != nil {
		return 0, err
	}
	return s.Value, nil
}

// Set sets a score.
func (b *Board) Set(holder string, o *Objective, value int32) error {
	s, err := b.scoreFor(holder, o)
	if err == nil {
		b.set(holder, s, value)
	}
	return err
}

// Add adds to a score, and returns the sum.
func (b *Board) Add(holder string, o *Objective, amount int32) (int32, error) {
	s, err := b.scoreFor(holder, o)
	if err != nil {
		return 0, err
	}
	b.set(holder, s, s.Value+amount)
	return s.Value, nil
}

func (b *Board) set(holder string, s *Score, value int32) {
	if s.set && s.Value == value {
		return
	}
	s.Value, s.set, b.changed = value, true, true
	s.Objective.version++
	if s.Objective.shownIn > 0 {
		b.audience.ScoreSet(cut(holder, MaxHolder), s.Objective, value)
	}
}

// Lock closes or opens a score to the trigger command.
func (b *Board) Lock(holder string, o *Objective, locked bool) error {
	s, err := b.scoreFor(holder, o)
	if err == nil && s.Locked != locked {
		s.Locked, b.changed = locked, true
	}
	return err
}

// Raise adds to a holder's score in each objective of a criterion, as far as there is room.
func (b *Board) Raise(holder string, c Criterion, amount int32) {
	for _, o := range b.Measuring(c) {
		_, _ = b.Add(holder, o, amount) // no command is there to fail
	}
}

// Record is Raise for a new value.
func (b *Board) Record(holder string, c Criterion, value int32) {
	for _, o := range b.Measuring(c) {
		_ = b.Set(holder, o, value) // as above
	}
}

// Reset removes a score. A holder with no other is no longer listed.
func (b *Board) Reset(holder string, o *Objective) {
	h := b.holders[holder]
	switch {
	case len(h.Scores()) > 1 && h.find(o) != nil:
		b.dropScore(h, o)
		b.changed = true
		b.audience.ScoreReset(holder, o)
	case len(h.Scores()) == 0 || h.find(o) != nil:
		b.ResetAll(holder)
	}
}

// ResetAll removes all of a holder's scores.
func (b *Board) ResetAll(holder string) {
	h := b.holders[holder]
	if h == nil || !h.listed {
		return
	}
	for _, s := range h.scores {
		delete(s.Objective.holders, h)
		s.Objective.version++
		b.scores -= weight(h.name, s.Objective.Name)
	}
	h.scores, h.listed, b.changed = h.scores[:0], false, true
	b.refile(h)
	b.audience.ScoreReset(holder, nil)
}
