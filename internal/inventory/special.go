package inventory

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

// special is a recipe that is a rule rather than a list.
type special struct {
	// craft is given the grid and its full cells. It returns nothing if they do not match.
	craft func(g grid, used []item.Stack) item.Stack
	// keeps picks the original of a copy, which is not used up. It may be nil.
	keeps func(item.Stack) bool
}

// specials go by their names in the table.
var specials = map[string]special{
	"armor_dye":          {craft: dyeArmour},
	"fireworks":          {craft: makeFirework},
	"banner_add_pattern": {craft: addPattern},
	"banner_duplicate":   {craft: copyBanner, keeps: func(s item.Stack) bool { return len(patternsOf(s)) > 0 }},
	"book_cloning":       {craft: copyBook, keeps: func(s item.Stack) bool { return s.ID == item.WrittenBook }},
	"map_cloning":        {craft: copyMap},
	enlargingRecipe:      {craft: enlargeMap},
	"repair_item":        {craft: repairInGrid},
}

// split parts the stacks of some items from the others.
func split(stacks []item.Stack, ids ...item.ID) (these, others []item.Stack) {
	for _, s := range stacks {
		if slices.Contains(ids, s.ID) {
			these = append(these, s)
		} else {
			others = append(others, s)
		}
	}
	return these, others
}

// repairInGrid joins two worn items, with a bonus of 5%. Their tags are lost.
func repairInGrid(_ grid, used []item.Stack) item.Stack {
	if len(used) != 2 {
		return item.Stack{}
	}
	a, b, full := used[0], used[1], used[0].Kind().Durability
	if a.ID != b.ID || a.Count != 1 || b.Count != 1 || full == 0 {
		return item.Stack{}
	}
	return item.Stack{ID: a.ID, Count: 1, Damage: joinedDamage(a, b, 5)}
}

// joinedDamage is the damage of an item with what is left of two, and some percent more.
func joinedDamage(a, b item.Stack, bonus int) int16 {
	full := a.Kind().Durability
	damage := int(a.Damage) + int(b.Damage) - full - full*bonus/100
	return int16(min(max(damage, 0), 1<<15-1))
}

// copyBook makes a copy for each blank book. A copy of a copy cannot be copied.
func copyBook(_ grid, used []item.Stack) item.Stack {
	blanks, others := split(used, item.WritableBook)
	if len(others) != 1 || others[0].ID != item.WrittenBook || others[0].Tag == nil {
		return item.Stack{}
	}
	generation, _ := nbt.Number[nbt.Int](others[0].Tag.Tree(), "generation")
	if generation >= 2 {
		return item.Stack{}
	}
	return item.Stack{ID: item.WrittenBook, Tag: others[0].Tag}.With(generation+1, "generation").WithCount(len(blanks))
}

// leatherColours are red, green and blue, by the dye's damage.
var leatherColours = [16][3]int{
	{25, 25, 25}, {153, 51, 51}, {102, 127, 51}, {102, 76, 51},
	{51, 76, 178}, {127, 63, 178}, {76, 127, 153}, {153, 153, 153},
	{76, 76, 76}, {242, 127, 165}, {127, 204, 25}, {229, 229, 51},
	{102, 153, 216}, {178, 76, 216}, {216, 127, 51}, {255, 255, 255},
}

func dyeArmour(_ grid, used []item.Stack) item.Stack {
	dyes, others := split(used, item.Dye)
	if len(dyes) == 0 || len(others) != 1 || others[0].Kind().Armour.Material != "leather" {
		return item.Stack{}
	}
	var colours [][3]int
	if old, ok := nbt.Get[nbt.Int](others[0].Part("display"), "color"); ok {
		colours = append(colours, [3]int{int(old >> 16 & 255), int(old >> 8 & 255), int(old & 255)})
	}
	for _, dye := range dyes {
		colours = append(colours, leatherColours[dye.Damage&15])
	}
	return others[0].WithCount(1).With(mix(colours), "display", "color")
}

// mix averages colours, and brings the result up to their average brightness.
func mix(colours [][3]int) (packed nbt.Int) {
	var mean [3]int
	brightness := 0
	for _, c := range colours {
		mean = [3]int{mean[0] + c[0], mean[1] + c[1], mean[2] + c[2]}
		brightness += slices.Max(c[:])
	}
	wanted := float32(brightness) / float32(len(colours))
	actual := float32(max(slices.Max(mean[:])/len(colours), 1))
	for _, sum := range mean {
		packed = packed<<8 + nbt.Int(float32(sum/len(colours))*wanted/actual)
	}
	return packed
}
