package inventory

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/item"
)

func TestImpossibleClicksChangeNothing(t *testing.T) {
	for _, c := range []Click{
		{Slot: OwnSlots}, {Slot: -2}, {Slot: 9, Mode: 7}, {Slot: 9, Mode: -1},
		{Slot: Outside, Mode: NumberKey}, {Slot: Frame, Mode: Drag, Button: dragOver},
	} {
		u := newUser()
		u.Cursor, u.Main[9] = stack("3*dirt"), stack("stone")
		if _, predictable := Own(&u.Player, u).Click(c); predictable {
			t.Errorf("%+v passes for possible", c)
		}
		expect(t, []item.Stack{u.Cursor, u.Main[9]}, "3*dirt stone")
	}
}

func TestOnlyCreativeClones(t *testing.T) {
	for creative, want := range map[bool]string{false: "- -", true: "16*egg 16*egg"} {
		u := newUser()
		u.creative, u.Main[9] = creative, stack("egg")
		w := Own(&u.Player, u)
		w.Click(Click{Slot: 9, Button: 2, Mode: Clone})
		cloned := u.Cursor
		u.Cursor = stack("egg")
		for stage, slot := range []int{Outside, 10, Outside} {
			w.Click(Click{Slot: slot, Button: dragFullStacks<<2 | stage, Mode: Drag})
		}
		expect(t, []item.Stack{cloned, u.Main[10]}, want)
	}
}

// Stacks beyond their limit, which commands can make, are among the items. No
// product is: the grid's items make nothing, and the anvil's user has no levels.
func TestClicksConserveItemsInEveryWindow(t *testing.T) {
	kinds := []string{
		"9*coal:1", "40*iron_ore", "5*skull", "16*egg", "50*egg", "3*bucket", "30*dye:4", "7*book",
		"9*book{a:1}", "potion", "20*glass_bottle", "12*nether_wart", "enchanted_book{StoredEnchantments:[{id:0s,lvl:1s}]}",
	}
	around := Surroundings{Bookshelves: func() int { return 15 }}
	for name, open := range map[string]func(u *user) *Window{
		"own":        func(u *user) *Window { return Own(&u.Player, u) },
		"workbench":  func(u *user) *Window { return Workbench(&u.Player, u) },
		"storage":    func(u *user) *Window { return Storage(&u.Player, u, u.Ender[:5]) },
		"furnace":    func(u *user) *Window { return LoadFurnace(nil).Window(&u.Player, u, func(float32) {}) },
		"brewing":    func(u *user) *Window { return LoadBrewingStand(nil).Window(&u.Player, u) },
		"anvil":      func(u *user) *Window { return Anvil(&u.Player, u, nil) },
		"enchanting": func(u *user) *Window { return EnchantingTable(&u.Player, u, around) },
	} {
		random := rand.New(rand.NewPCG(1, 2))
		for range 15 {
			u := newUser()
			for i := range u.Main {
				if random.IntN(8) > 0 {
					u.Main[i] = stack(kinds[random.IntN(len(kinds))])
				}
			}
			u.Main[0] = stack("iron_helmet") // just one, since two would repair
			w := open(u)
			before := census(w, u)
			for range 300 {
				clicks := randomClicks(random, len(w.slots))
				for _, c := range clicks {
					w.Click(c)
				}
				if random.IntN(60) == 0 {
					w.Close()
				}
				if after := census(w, u); !maps.Equal(before, after) {
					t.Fatalf("%s: %+v turned %v into %v", name, clicks, before, after)
				}
			}
		}
	}
}

func randomClicks(random *rand.Rand, slots int) []Click {
	slot := func() int { return [...]int{random.IntN(slots), random.IntN(slots), random.IntN(10)}[random.IntN(3)] }
	switch mode := Mode(random.IntN(9)); {
	case mode == Drag:
		style := random.IntN(3) << 2
		return []Click{{Outside, style, Drag}, {slot(), style | 1, Drag}, {slot(), style | 1, Drag}, {Outside, style | 2, Drag}}
	case mode == NumberKey:
		return []Click{{slot(), random.IntN(9), mode}}
	case mode > Gather:
		return []Click{{slot(), random.IntN(2), Pick}}
	default:
		return []Click{{slot(), random.IntN(2), mode}}
	}
}

func census(w *Window, u *user) map[[3]int]int {
	counts := map[[3]int]int{}
	stacks := append(slices.Clone(u.dropped), u.Cursor)
	for _, s := range w.slots {
		if !s.product {
			stacks = append(stacks, *s.stack)
		}
	}
	for _, s := range slices.DeleteFunc(stacks, item.Stack.Empty) {
		counts[[3]int{int(s.ID), int(s.Damage), len(s.Tag.Tree())}] += s.Size()
	}
	return counts
}
