package loot

import (
	"encoding/json"
	"testing"

	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/random"
)

func TestLootIsVanillas(t *testing.T) {
	type drawn struct {
		golden.Case
		Table        Table
		Items        json.RawMessage
		Enchantments [][2]int
		State        uint64
	}
	want := golden.Load[struct{ Fills, Books []drawn }](t, "fills.json")
	for _, c := range want.Fills {
		r := random.New(c.Seed)
		golden.SameItems(t, string(c.Table), c.Table.Saved(r), c.Items)
		golden.Same(t, "state", r.State(), c.State)
	}
	for _, c := range want.Books {
		r := random.New(c.Seed)
		golden.SameList(t, "book", golden.Enchantments(enchantedBook(r)), c.Enchantments)
		golden.Same(t, "state", r.State(), c.State)
	}
}
