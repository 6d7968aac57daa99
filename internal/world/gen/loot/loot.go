// Package loot fills the containers of dungeons and structures, from the
// measured tables in data/.
package loot

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/random"
)

// Table names what a container may hold.
type Table string

// The tables.
const (
	Dungeon            Table = "dungeon"
	Mineshaft          Table = "mineshaft"
	Blacksmith         Table = "blacksmith"
	Temple             Table = "temple"
	Dispenser          Table = "dispenser"
	StrongholdCorridor Table = "strongholdCorridor"
	StrongholdLibrary  Table = "strongholdLibrary"
	StrongholdStore    Table = "strongholdStore"
	Fortress           Table = "fortress"
	Bonus              Table = "bonus"
)

type entry struct {
	Item             item.ID
	Meta             int16
	Min, Max, Weight int

	tag *item.Tag
}

type contents struct {
	Rolls   [2]int // the least and the most
	Book    *entry
	Entries []entry
}

//go:embed data/loot.json
var lootJSON []byte

var tables = func() (byName map[Table]contents) {
	err := json.Unmarshal(lootJSON, &byName)
	if err != nil {
		panic(fmt.Sprintf("loot: the built-in table is broken: %v", err))
	}
	return byName
}()

// Fill draws the slots of a chest, or for the Dispenser table of a dispenser.
func (t Table) Fill(r *random.Stream) []item.Stack {
	slots := make([]item.Stack, 27)
	if t == Dispenser {
		slots = slots[:9]
	}
	table := tables[t]
	if table.Book != nil {
		book := *table.Book
		book.Item, book.tag = item.EnchantedBook, enchantedBook(r).Tag
		table.Entries = append(slices.Clip(table.Entries), book)
	}
	rolls := table.Rolls[0]
	if table.Rolls[1] > rolls {
		rolls += r.Intn(table.Rolls[1] - rolls + 1)
	}
	for range rolls {
		chosen := random.Weighted(r, table.Entries, func(e entry) int { return e.Weight })
		stack := item.Stack{ID: chosen.Item, Damage: chosen.Meta, Tag: chosen.tag}
		amount, stacks := chosen.Min+r.Intn(chosen.Max-chosen.Min+1), 1
		if amount > stack.Kind().StackSize {
			amount, stacks = 1, amount
		}
		stack.Count = int8(amount)
		for range stacks {
			slots[r.Intn(len(slots))] = stack
		}
	}
	return slots
}

// Saved is Fill as the fields of a saved container.
func (t Table) Saved(r *random.Stream) nbt.Compound {
	var items []nbt.Compound
	for slot, stack := range t.Fill(r) {
		if !stack.Empty() {
			items = append(items, append(stack.Saved(), nbt.Field{Name: "Slot", Tag: nbt.Byte(slot)}))
		}
	}
	return nbt.Compound{{Name: "Items", Tag: nbt.ListOf(items...)}}
}
