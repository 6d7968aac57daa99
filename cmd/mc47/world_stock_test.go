//go:build unix

package main

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/savetest"
)

// stock is what a world's files hold, by the independent reader.
type stock struct {
	age   int64
	items map[string]int // by id
	where map[string]int // by the name of the tag that holds them
}

func takeStock(t *testing.T, world string) stock {
	s := stock{age: savedAge(t, world), items: map[string]int{}, where: map[string]int{}}
	for _, tags := range savetest.Chunks(t, world) {
		s.count("", savetest.Tree(t, tags))
	}
	players, err := filepath.Glob(filepath.Join(world, "playerdata", "*.dat"))
	expect.NoError(t, err)
	for _, path := range players {
		s.count("", savetest.Tree(t, savetest.Dat(t, path)))
	}
	return s
}

func savedAge(t *testing.T, world string) int64 {
	return savetest.Tree(t, savetest.Dat(t, filepath.Join(world, "level.dat")))["Data"].(map[string]any)["Time"].(int64)
}

func (s stock) count(holder string, tag any) {
	const neverPickedUp int16 = 32767 // the likeness of an item that give shows for a tick
	switch tag := tag.(type) {
	case []any:
		for _, element := range tag {
			s.count(holder, element)
		}
	case map[string]any:
		if tag["PickupDelay"] == neverPickedUp {
			return
		}
		size, isStack := tag["Count"].(int8)
		if isStack {
			s.items[tag["id"].(string)] += int(size)
			s.where[holder] += int(size)
		}
		for name, field := range tag {
			if name != "SelectedItem" { // a copy of what is in the hand
				s.count(name, field)
			}
		}
	}
}

// audit requires every ware, and just the receipts that had been issued at an age of the world.
func (m *market) audit(s stock, age int64) {
	m.t.Helper()
	want := map[string]int{receipt: s.items[receipt]}
	for ware, each := range wares {
		want[ware] = each * len(m.traders)
	}
	s.items[receipt] += 0 // there may be none yet
	if !maps.Equal(s.items, want) {
		m.t.Errorf("the world has %v, want %v", s.items, want)
	}
	before, _ := slices.BinarySearch(m.issued, age)
	upTo, _ := slices.BinarySearch(m.issued, age+1)
	if s.items[receipt] < before || s.items[receipt] > upTo {
		m.t.Errorf("the world has %d receipts, but had %d to %d at the age in its level.dat, %d", s.items[receipt], before, upTo, age)
	}
}
