package builtin

import (
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/text"
)

var enchant = command.Command{
	Name: "enchant", Usage: "<player> <enchantment> [level]", UsageKey: "commands.enchant.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runEnchant,
	Suggest: command.Suggestions{"enchantment": enchantmentNames},
}

var (
	enchanted          = phrase("commands.enchant.success", "Enchanting succeeded")
	unknownEnchantment = phrase("commands.enchant.notFound", "There is no such enchantment with ID %s")
	holdsNothing       = phrase("commands.enchant.noItem", "The target doesn't hold an item")
	unfitItem          = phrase("commands.enchant.cantEnchant", "The selected enchantment can't be added to the target item")
	conflicting        = phrase("commands.enchant.cantCombine", "%s can't be combined with %s")
)

func runEnchant(c *command.Call) error {
	s, name := c.Player(), c.Word()
	if c.Err() == nil {
		c.Count(entity.AffectedItems, 0)
	}
	kind, known := item.EnchantmentNamed(strings.ToLower(name))
	if !known {
		c.Fail(refuseID(unknownEnchantment, name))
		return c.Err()
	}
	level := c.IntOr(1, kind.MaxLevel, 1)
	if c.Failed() {
		return c.Err()
	}
	held := s.Player.Inventory.Held()
	if held.Empty() {
		return command.Refuse(holdsNothing)
	}
	if !slices.Contains(kind.AnvilItems, held.ID) {
		return command.Refuse(unfitItem)
	}
	all := held.Enchantments()
	for _, old := range all {
		if !kind.Allows(old.ID) {
			return command.Refuse(conflicting, text.Of(kind.Name), text.Of(old.ID.Kind().Name))
		}
	}
	*held = held.WithEnchantments(append(all, item.Enchanted{ID: kind.ID, Level: level}))
	c.Announce(enchanted.With())
	c.Count(entity.AffectedItems, 1)
	return nil
}

func enchantmentNames(*command.Call) (names []string) {
	for _, kind := range item.EnchantmentKinds {
		names = append(names, command.Namespace+kind.Name)
	}
	return names
}
