package inventory

import (
	"testing"

	"mc47/internal/item"
)

func repeat(n int, step func()) {
	for range n {
		step()
	}
}

func TestFurnace(t *testing.T) {
	for name, c := range map[string]struct {
		before string
		ticks  int
		after  string
	}{
		"not yet":           {"iron_ore coal -", 199, "iron_ore - -"},
		"one":               {"iron_ore coal -", 200, "- - iron_ingot"},
		"eight to a coal":   {"9*sand coal -", 2000, "sand - 8*glass"},
		"lava":              {"log:2 lava_bucket -", 200, "- bucket coal:1"},
		"sponge":            {"sponge:1 lava_bucket -", 200, "- water_bucket sponge"},
		"output full":       {"sand coal 64*glass", 400, "sand coal 64*glass"},
		"output different":  {"log coal coal", 400, "log coal coal"},
		"too little fuel":   {"sand stick -", 400, "sand - -"},
		"nothing to smelt ": {"dirt coal -", 400, "dirt coal -"},
	} {
		t.Run(name, func(t *testing.T) {
			u, f := newUser(), LoadFurnace(nil)
			fill(f.Window(&u.Player, u, nil), 0, c.before)
			repeat(c.ticks/2, f.Advance)
			f = LoadFurnace(f.Saved())
			repeat(c.ticks-c.ticks/2, f.Advance)
			expect(t, f.Slots, c.after)
		})
	}
}

func TestFurnaceRewardsWhatIsTaken(t *testing.T) {
	u, earned := newUser(), float32(0)
	w := LoadFurnace(nil).Window(&u.Player, u, func(experience float32) { earned += experience })
	fill(w, furnaceOutput, "10*gold_ingot")
	w.Click(Click{Slot: furnaceOutput, Button: Right})
	if earned != 5 {
		t.Errorf("half of the gold earned %v", earned)
	}
}

func TestBrewing(t *testing.T) {
	b := LoadBrewingStand(nil)
	b.Slots[0], b.Slots[2] = stack("potion"), stack("glass_bottle")
	for _, step := range [][2]string{
		{"2*nether_wart", "potion:16 - glass_bottle nether_wart"},
		{"fish", "potion:16 - glass_bottle fish"},
		{"speckled_melon", "potion:8197 - glass_bottle -"},
		{"glowstone_dust", "potion:8229 - glass_bottle -"},
		{"gunpowder", "potion:16421 - glass_bottle -"},
	} {
		b.Slots[ingredientSlot] = stack(step[0])
		repeat(brewTicks, b.Advance)
		expect(t, b.Slots[ingredientSlot:], step[0])
		b = LoadBrewingStand(b.Saved())
		b.Advance()
		expect(t, b.Slots, step[1])
	}
}

func TestChangingTheIngredientRestartsBrewing(t *testing.T) {
	b := LoadBrewingStand(nil)
	b.Slots[0], b.Slots[ingredientSlot] = stack("potion:16"), stack("sugar")
	repeat(300, b.Advance)
	b.Slots[ingredientSlot] = stack("ghast_tear")
	repeat(300, b.Advance)
	expect(t, b.Slots, "potion:16 - - ghast_tear")
}

func TestAnvil(t *testing.T) {
	const (
		sharp3 = "{ench:[{id:16s,lvl:3s}]}"
		book   = "enchanted_book{StoredEnchantments:[{id:21s,lvl:2s}]}"
	)
	for title, c := range map[string]struct {
		inputs, name string
		cost         int
		product      string
		left         string
	}{
		"material":        {"iron_sword:130 5*iron_ingot", "", 3, "iron_sword{RepairCost:1}", "- 2*iron_ingot"},
		"little material": {"iron_sword:130 iron_ingot", "A", 2, "iron_sword:68{RepairCost:1,display:{Name:A}}", "- -"},
		"nothing to mend": {"iron_sword iron_ingot", "A", 0, "-", "iron_sword iron_ingot"},
		"two swords":      {"iron_sword:200" + sharp3 + " iron_sword:150" + sharp3, "", 6, "iron_sword:70{RepairCost:1,ench:[{id:16s,lvl:4s}]}", "- -"},
		"book":            {"iron_sword{RepairCost:3} " + book, "", 7, "iron_sword{RepairCost:7,ench:[{id:21s,lvl:2s}]}", "- -"},
		"two books":       {book + " " + book, "", 6, "enchanted_book{RepairCost:1,StoredEnchantments:[{id:21s,lvl:3s}]}", "- -"},
		"unfit book":      {"bow " + book, "", 0, "-", ""},
		"conflict": {
			"iron_sword" + sharp3 + " iron_sword{ench:[{id:17s,lvl:5s},{id:19s,lvl:2s}]}", "", 5,
			"iron_sword{RepairCost:1,ench:[{id:16s,lvl:3s},{id:19s,lvl:2s}]}", "",
		},
		"rename a stack":  {"9*dirt", "Soil", 1, "9*dirt{RepairCost:1,display:{Name:Soil}}", "-"},
		"unname":          {"dirt{display:{Name:Soil}}", " ", 1, "dirt{RepairCost:1}", "-"},
		"same name":       {"dirt{display:{Name:Soil}}", "Soil", 0, "-", ""},
		"too expensive":   {"iron_sword:9{RepairCost:39} iron_ingot", "", 0, "-", ""},
		"renaming is not": {"bow{RepairCost:63}", "A", 39, "bow{RepairCost:127,display:{Name:A}}", ""},
	} {
		t.Run(title, func(t *testing.T) {
			u, uses := newUser(), 0
			w := Anvil(&u.Player, u, func() { uses++ })
			fill(w, 0, c.inputs)
			w.Rename(c.name)
			u.levels = c.cost - 1
			w.Click(Click{Slot: 2})
			expect(t, []item.Stack{u.Cursor}, "-")

			u.levels = 50
			w.Click(Click{Slot: 2})
			expect(t, []item.Stack{u.Cursor}, c.product)
			expect(t, w.Stacks(), c.left)
			if 50-u.levels != c.cost || uses != min(c.cost, 1) {
				t.Errorf("%d uses cost %d levels, want %d", uses, 50-u.levels, c.cost)
			}
		})
	}
}
