package api

import (
	"encoding/base64"
	"fmt"
	"maps"
	"math"
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

// Item is a stack, as a plain value that can be stored as JSON. The zero value is an empty slot.
type Item struct {
	// Type is the item's name in commands, such as diamond_sword.
	Type string `json:"type"`
	// Count is up to 64. Left at 0, it means 1.
	Count int `json:"count,omitempty"`
	// Damage is the wear of a tool, or else the variant, such as a colour or a potion.
	Damage int `json:"damage,omitempty"`
	// Name replaces the item's own.
	Name string `json:"name,omitempty"`
	// Lore is the lines below the name.
	Lore []string `json:"lore,omitempty"`
	// Enchantments has levels by name, such as sharpness.
	Enchantments map[string]int `json:"enchantments,omitempty"`
	// Unbreakable items do not wear.
	Unbreakable bool `json:"unbreakable,omitempty"`
	// Tags adds to a new item what the give command would, such as {display:{color:255}}.
	Tags string `json:"tags,omitempty"`
	// Saved holds all of an item's tags that the fields above do not show, so that one which is read and put back loses nothing.
	Saved string `json:"saved,omitempty"`
}

func itemOf(stack item.Stack) Item {
	if stack.Empty() {
		return Item{}
	}
	it := Item{Type: stack.Kind().Name, Count: stack.Size(), Damage: int(stack.Damage)}
	if stack.Tag == nil {
		return it
	}
	it.Name, _ = stack.CustomName()
	for _, line := range nbt.Items[nbt.String](stack.Part("display"), "Lore") {
		it.Lore = append(it.Lore, string(line))
	}
	it.Enchantments = enchantmentsOf(stack)
	it.Unbreakable = nbt.Flag(stack.Tag.Tree(), "Unbreakable")
	encoded, _ := stack.Tag.Encoded() // it was checked on its way into the game
	it.Saved = base64.StdEncoding.EncodeToString(encoded)
	return it
}

func enchantmentsOf(stack item.Stack) (levels map[string]int) {
	for _, e := range stack.Enchantments() {
		kind := e.ID.Kind()
		if kind == nil {
			continue
		}
		if levels == nil {
			levels = map[string]int{}
		}
		levels[kind.Name] = e.Level
	}
	return levels
}

func (it Item) stack() (item.Stack, error) {
	if it.Type == "" || it.Type == "air" {
		return item.Stack{}, nil
	}
	id, known := item.Named(it.Type)
	switch {
	case !known:
		return item.Stack{}, fmt.Errorf("there is no item %q", it.Type)
	case it.Count < 0 || it.Count > item.MaxCount:
		return item.Stack{}, fmt.Errorf("a stack has up to %d items, not %d", item.MaxCount, it.Count)
	case it.Damage < 0 || it.Damage > math.MaxInt16:
		return item.Stack{}, fmt.Errorf("an item's damage is from 0 to %d, not %d", math.MaxInt16, it.Damage)
	}
	saved, err := it.savedTags()
	if err != nil {
		return item.Stack{}, err
	}
	stack, err := it.withFields(item.Stack{ID: id, Count: int8(max(it.Count, 1)), Damage: int16(it.Damage), Tag: saved})
	if err != nil {
		return item.Stack{}, err
	}
	if it.Tags != "" {
		tags, err := nbt.Parse(it.Tags)
		if err != nil {
			return item.Stack{}, fmt.Errorf("the tags of %s: %w", it.Type, err)
		}
		stack.Tag = item.NewTag(stack.Tag.Tree().MergedDeeply(tags))
	}
	return stack, stack.Check()
}

func (it Item) savedTags() (*item.Tag, error) {
	const budget = 2 << 20 // vanilla's, for the tags in one packet
	if it.Saved == "" {
		return nil, nil
	}
	encoded, err := base64.StdEncoding.DecodeString(it.Saved)
	if err != nil {
		return nil, fmt.Errorf("the saved tags of %s: %w", it.Type, err)
	}
	tree, _, err := nbt.Decode(encoded, budget)
	if err != nil {
		return nil, fmt.Errorf("the saved tags of %s: %w", it.Type, err)
	}
	return item.NewTag(tree), nil
}

// withFields writes only the fields that differ from the saved tags, so that an unchanged item stacks with its like.
func (it Item) withFields(stack item.Stack) (item.Stack, error) {
	was := itemOf(stack)
	if it.Name != was.Name {
		stack = stack.With(tagIf(it.Name != "", nbt.String(it.Name)), "display", "Name")
	}
	if !slices.Equal(it.Lore, was.Lore) {
		lines := make([]nbt.String, len(it.Lore))
		for i, line := range it.Lore {
			lines[i] = nbt.String(line)
		}
		stack = stack.With(tagIf(len(lines) > 0, nbt.ListOf(lines...)), "display", "Lore")
	}
	if it.Unbreakable != was.Unbreakable {
		stack = stack.With(tagIf(it.Unbreakable, nbt.Bool(true)), "Unbreakable")
	}
	if maps.Equal(it.Enchantments, was.Enchantments) {
		return stack, nil
	}
	var all []item.Enchanted
	for _, name := range slices.Sorted(maps.Keys(it.Enchantments)) {
		kind, known := item.EnchantmentNamed(name)
		if !known {
			return stack, fmt.Errorf("there is no enchantment %q", name)
		}
		all = append(all, item.Enchanted{ID: kind.ID, Level: it.Enchantments[name]})
	}
	return stack.WithEnchantments(all), nil
}

func tagIf(wanted bool, tag nbt.Tag) nbt.Tag {
	if !wanted {
		return nil
	}
	return tag
}
