package score

import (
	"cmp"
	"slices"
	"strings"

	"mc47/internal/nbt"
	"mc47/internal/text"
)

// Objective is a column of the scoreboard. Its fields are for reading only.
type Objective struct {
	Name, Title string
	Criterion   Criterion
	Hearts      bool // the tab list shows hearts in place of a number

	shownIn int             // slots
	holders map[*Holder]int // where among its scores each has this one
	stored  nbt.Compound
	version uint64
}

// Version grows with every change of its scores.
func (o *Objective) Version() uint64 { return o.version }

// RenderType is vanilla's word for how its scores are shown.
func (o *Objective) RenderType() string {
	if o.Hearts {
		return "hearts"
	}
	return "integer"
}

// Slot is a place on the screen, numbered as on the wire.
type Slot int8

const slotCount = 3 + len(text.Colors)

// SlotNames is indexed by Slot.
var SlotNames = append([]string{"list", "sidebar", "belowName"}, eachColor("sidebar.team.")...)

// Objective finds an objective, or returns nil.
func (b *Board) Objective(name string) *Objective { return b.byName[name] }

// Objectives lists them from the oldest, for reading only.
func (b *Board) Objectives() []*Objective { return b.objectives }

// Measuring lists the objectives of a criterion from the oldest, for reading only.
func (b *Board) Measuring(c Criterion) []*Objective {
	if int(c) >= len(b.byCriterion) {
		return nil
	}
	return b.byCriterion[c]
}

// AddObjective makes one under a name that is not taken.
func (b *Board) AddObjective(name, title string, c Criterion) (*Objective, error) {
	if len(b.objectives) >= MaxObjectives {
		return nil, FullError{Of: "objectives", Limit: MaxObjectives}
	}
	return b.addObjective(name, title, c), nil
}

func (b *Board) addObjective(name, title string, c Criterion) *Objective {
	o := &Objective{Name: cut(name, MaxName), Title: cut(title, MaxTitle), Criterion: c, Hearts: c == Health, holders: map[*Holder]int{}}
	b.objectives = append(b.objectives, o)
	b.byName[o.Name] = o
	for len(b.byCriterion) <= int(c) {
		b.byCriterion = append(b.byCriterion, nil)
	}
	b.byCriterion[c] = append(b.byCriterion[c], o)
	b.changed = true
	return o
}

// RemoveObjective drops it with its scores. As in vanilla, their holders stay listed.
func (b *Board) RemoveObjective(o *Objective) {
	for slot, shown := range b.slots {
		if shown == o {
			b.Display(Slot(slot), nil)
		}
	}
	for h := range o.holders {
		b.dropScore(h, o)
	}
	isIt := func(other *Objective) bool { return other == o }
	b.objectives = slices.DeleteFunc(b.objectives, isIt)
	b.byCriterion[o.Criterion] = slices.DeleteFunc(b.byCriterion[o.Criterion], isIt)
	delete(b.byName, o.Name)
	b.changed = true
}

// Displayed is the objective in a slot, or nil.
func (b *Board) Displayed(slot Slot) *Objective { return b.slots[slot] }

// Display shows an objective in a slot. Nil empties the slot.
func (b *Board) Display(slot Slot, o *Objective) {
	old := b.slots[slot]
	known := o != nil && o.shownIn > 0
	b.fillSlot(slot, o)
	switch {
	case old == nil || old == o:
	case old.shownIn > 0:
		b.audience.SlotChanged(slot, o)
	default:
		b.audience.ObjectiveHidden(old)
	}
	switch {
	case known:
		b.audience.SlotChanged(slot, o)
	case o != nil:
		b.introduce(o, b.audience)
	}
}

func (b *Board) fillSlot(slot Slot, o *Objective) {
	if b.slots[slot] != nil {
		b.slots[slot].shownIn--
	}
	if o != nil {
		o.shownIn++
	}
	b.slots[slot], b.changed = o, true
}

func (b *Board) shownObjectives() (shown []*Objective) {
	for _, o := range b.slots {
		if o != nil && !slices.Contains(shown, o) {
			shown = append(shown, o)
		}
	}
	return shown
}

func (b *Board) introduce(o *Objective, to Audience) {
	to.ObjectiveShown(o)
	for slot, shown := range b.slots {
		if shown == o {
			to.SlotChanged(Slot(slot), o)
		}
	}
	for _, r := range o.ranking() {
		to.ScoreSet(r.holder, o, r.value)
	}
}

// ScoreCount is the number of holders that have a score in it.
func (o *Objective) ScoreCount() int { return len(o.holders) }

type rank struct {
	holder, folded string
	value          int32
}

// ranking has the lowest score first, and equal ones by name, descending.
func (o *Objective) ranking() []rank {
	ranks := make([]rank, 0, len(o.holders))
	for h := range o.holders {
		value, _ := h.Score(o)
		ranks = append(ranks, rank{holder: h.name, folded: strings.ToLower(h.name), value: value})
	}
	slices.SortFunc(ranks, func(a, b rank) int {
		return cmp.Or(cmp.Compare(a.value, b.value), strings.Compare(b.folded, a.folded), strings.Compare(b.holder, a.holder))
	})
	return ranks
}
