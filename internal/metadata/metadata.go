// Package metadata holds the numbered values that clients mirror for each
// entity, such as its health and whether it sneaks.
package metadata

import (
	"math"
	"slices"

	"mc47/internal/item"
)

// Type says which field of an Entry holds its value.
type Type uint8

// The types, numbered as on the wire.
const (
	Byte Type = iota
	Short
	Int
	Float
	String
	Item
	Position
	Rotation
)

// Index numbers an entry. Its meaning above 4 depends on the kind of entity.
type Index uint8

// Indices of all entities, then of living ones, then of players.
const (
	Flags        Index = 0
	Air          Index = 1
	CustomName   Index = 2
	NameVisible  Index = 3
	Silent       Index = 4
	Health       Index = 6
	EffectColour Index = 7
	Ambient      Index = 8
	StuckArrows  Index = 9
	SkinParts    Index = 10
	PlayerFlags  Index = 16
	Absorption   Index = 17
	Score        Index = 18
)

// Indices of other kinds.
const (
	FramedStack   Index = 8
	RocketStack   Index = 8
	FrameRotation Index = 9
	DroppedStack  Index = 10
	StandFlags    Index = 10
	StandPose     Index = 11 // the first of six
	NoAI          Index = 15
	CriticalArrow Index = 16
)

// Flag is a bit of the Flags entry.
type Flag int32

// The flags.
const (
	Burning   Flag = 0x01
	Sneaking  Flag = 0x02
	Sprinting Flag = 0x08
	UsingItem Flag = 0x10
	Invisible Flag = 0x20
)

// Entry is one value.
type Entry struct {
	Index    Index
	Type     Type
	Int      int32 // Byte, Short and Int
	Float    float32
	String   string
	Item     item.Stack
	Position [3]int32
	Rotation [3]float32
}

// Table is an entity's entries, and which of them clients have yet to be told.
type Table struct {
	changed bool
	sent    uint32 // a bit per index; none at first, so the first update is complete
	// numbers repeats each entry's Int, or the bits of its Float. Ticks read those all the time, and would miss the cache for each.
	numbers [32]int32
	places  [32]uint8 // of each index in entries, from 1
	entries []Entry
}

// Define adds entries, or gives those that it has their first values, which is
// not a change. The first entry must be Flags.
func (t *Table) Define(entries ...Entry) {
	for _, e := range entries {
		t.numbers[e.Index] = e.Int
		if e.Type == Float {
			t.numbers[e.Index] = int32(math.Float32bits(e.Float))
		}
		if t.places[e.Index] == 0 {
			t.entries = append(t.entries, e)
			t.places[e.Index] = uint8(len(t.entries))
		} else {
			*t.entry(e.Index) = e
		}
	}
}

// Grow makes room for some more entries.
func (t *Table) Grow(entries int) { t.entries = slices.Grow(t.entries, entries) }

// All returns every entry, for reading only.
func (t *Table) All() []Entry { return t.entries }

// entry panics for an index that the entity does not define.
func (t *Table) entry(index Index) *Entry { return &t.entries[int(t.places[index])-1] }

func set[T comparable](t *Table, index Index, field *T, value T) {
	if *field != value {
		*field = value
		t.mark(index)
	}
}

func (t *Table) mark(index Index) {
	t.sent &^= 1 << index
	t.changed = true
}

// Int returns a Byte, Short or Int entry.
func (t *Table) Int(index Index) int32 { return t.numbers[index] }

// SetInt sets a Byte, Short or Int entry.
func (t *Table) SetInt(index Index, v int32) {
	if t.numbers[index] != v {
		t.numbers[index] = v
		set(t, index, &t.entry(index).Int, v)
	}
}

// Float returns a Float entry.
func (t *Table) Float(index Index) float32 { return math.Float32frombits(uint32(t.numbers[index])) }

// SetFloat sets a Float entry.
func (t *Table) SetFloat(index Index, v float32) {
	t.numbers[index] = int32(math.Float32bits(v))
	set(t, index, &t.entry(index).Float, v)
}

// String returns a String entry.
func (t *Table) String(index Index) string { return t.entry(index).String }

// SetString sets a String entry.
func (t *Table) SetString(index Index, v string) { set(t, index, &t.entry(index).String, v) }

// Item returns an Item entry. A change made through it is not sent.
func (t *Table) Item(index Index) *item.Stack { return &t.entry(index).Item }

// SetItem sets an Item entry, which always counts as a change.
func (t *Table) SetItem(index Index, v item.Stack) {
	t.entry(index).Item = v
	t.mark(index)
}

// Flag reports whether a flag is set.
func (t *Table) Flag(f Flag) bool { return Flag(t.numbers[Flags])&f != 0 }

// SetFlag sets or clears a flag.
func (t *Table) SetFlag(f Flag, on bool) {
	if t.Flag(f) != on {
		t.SetInt(Flags, t.Int(Flags)^int32(f))
	}
}

// MarkChangesSince makes changes of what has been defined anew since a copy of All was taken.
func (t *Table) MarkChangesSince(before []Entry) {
	for i, now := range t.entries {
		if i >= len(before) || now != before[i] {
			t.mark(now.Index)
		}
	}
}

// Changed reports whether an entry has had another value since TakeChanges,
// even if it has its old one again.
func (t *Table) Changed() bool { return t.changed }

// TakeChanges appends the entries that are due to be sent, and marks them sent.
func (t *Table) TakeChanges(dst []Entry) []Entry {
	for i := range t.entries {
		if t.sent&(1<<t.entries[i].Index) == 0 {
			dst = append(dst, t.entries[i])
		}
	}
	t.sent, t.changed = ^uint32(0), false
	return dst
}
