package metadata

import (
	"slices"
	"testing"
)

func newTable() *Table {
	var table Table
	table.Define(Entry{Index: Flags}, Entry{Index: Health, Type: Float, Float: 20}, Entry{Index: Score, Type: Int})
	return &table
}

func expectChanges(t *testing.T, table *Table, want ...Index) {
	t.Helper()
	if table.Changed() != (len(want) > 0) {
		t.Errorf("Changed is %v", table.Changed())
	}
	var got []Index
	for _, e := range table.TakeChanges(nil) {
		got = append(got, e.Index)
	}
	if !slices.Equal(got, want) {
		t.Errorf("sent %v, want %v", got, want)
	}
}

func TestChanges(t *testing.T) {
	table := newTable()
	table.SetFloat(Health, 20)
	if table.Changed() {
		t.Error("a new table has changes")
	}
	table.SetInt(Score, 1)
	expectChanges(t, table, Flags, Health, Score) // the first update is complete

	table.SetInt(Score, 1)
	table.SetFlag(Burning, false)
	expectChanges(t, table)

	table.SetInt(Score, 2)
	table.SetFloat(Health, 19)
	table.SetFloat(Health, 20) // changed back, and sent all the same
	expectChanges(t, table, Health, Score)
}

func TestFlags(t *testing.T) {
	table := newTable()
	table.SetFlag(Sneaking, true)
	table.SetFlag(Sprinting, true)
	table.SetFlag(Sprinting, true)
	table.SetFlag(Sneaking, false)
	if table.Int(Flags) != 0x08 || !table.Flag(Sprinting) || table.Flag(Sneaking) {
		t.Errorf("the flags are %#x", table.Int(Flags))
	}
}
