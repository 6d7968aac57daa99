package command

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
)

var itemCommands = []command{
	{"clear", cheats, clearItems, "[player] [item] [data] [maxCount] [dataTag]"},
	{"enchant", cheats, enchant, "<player> <enchantment> [level]"},
	{"give", cheats, give, "<player> <item> [amount] [data] [dataTag]"},
	{"replaceitem", cheats, replaceitem, "<entity <player>|block <x> <y> <z>> <slot> <item> [amount] [data] [dataTag]"},
}

func (a *arguments) item() item.ID {
	word := a.word()
	id, ok := item.Named(word)
	if !ok {
		a.fail(fmt.Errorf("There is no such item with name %s", word))
	}
	return id
}

// optionalInteger is integer for an argument that may be left out.
func (a *arguments) optionalInteger(lo, hi, otherwise int) int {
	if !a.more() {
		return otherwise
	}
	return a.integer(lo, hi)
}

// stack reads [amount] [data] [dataTag] for an item. Nothing gives an empty stack.
func (a *arguments) stack(id item.ID) item.Stack {
	count := a.optionalInteger(1, item.MaxCount, 1)
	damage := max(a.optionalInteger(math.MinInt16, math.MaxInt16, 0), 0)
	stack := item.Stack{ID: id, Damage: int16(damage), Tag: item.NewTag(a.dataTag())}.WithCount(count)
	if err := stack.Check(); err != nil && !stack.Empty() {
		a.fail(fmt.Errorf("That item is refused: %w", err))
	}
	return stack
}

func describe(stack item.Stack) string {
	return fmt.Sprintf("%d * %s", stack.Count, cmp.Or(stack.Kind().Name, "air"))
}

func give(c *call) (string, error) {
	s, stack := c.player(), c.stack(c.item())
	if err := c.done(); err != nil {
		return "", err
	}
	p, rest := s.Player, stack
	if p.Pocket(&rest) {
		random := c.zone().Level.Rand
		pitch := 2 * (1 + 0.7*(random.Float32()-random.Float32()))
		c.zone().Level.PlaySound(entity.Sound{Name: "random.pop", At: p.Pos, Volume: 0.2, Pitch: pitch})
		s.Windows().SendInventoryChanges()
		p.DropDecoy(stack.WithCount(1))
	} else {
		dropped := p.Drop(rest)
		dropped.Delay, dropped.Owner = 0, p.Name
	}
	return fmt.Sprintf("Given %s to %s", describe(stack), p.Name), nil
}

// clearItems only counts if maxCount is 0.
func clearItems(c *call) (string, error) {
	s, filter := c.playerOrSelf(), inventory.Filter{}
	if c.more() {
		filter.ID = c.item()
	}
	filter.Damage = c.optionalInteger(inventory.AnyDamage, math.MaxInt16, inventory.AnyDamage)
	limit := c.optionalInteger(-1, math.MaxInt32, -1)
	filter.Tag = c.dataTag()
	if err := c.done(); err != nil {
		return "", err
	}
	p := s.Player
	n := p.Inventory.Count(filter)
	if limit > 0 {
		n = min(n, limit)
	}
	if limit != 0 {
		p.Inventory.Remove(filter, n)
	}
	s.Windows().SendInventoryChanges()
	if p.Mode != entity.Creative { // as in vanilla, even if nothing is removed
		s.Windows().SendCursor()
	}
	switch {
	case n == 0:
		return "", fmt.Errorf("Could not clear the inventory of %s, no items to remove", p.Name)
	case limit == 0:
		return fmt.Sprintf("%s has %d items that match the criteria", p.Name, n), nil
	}
	return fmt.Sprintf("Cleared the inventory of %s, removing %d items", p.Name, n), nil
}

func enchant(c *call) (string, error) {
	s, name := c.player(), c.word()
	kind, ok := item.EnchantmentNamed(name)
	if !ok {
		c.fail(fmt.Errorf("There is no such enchantment with ID %s", name))
		return "", c.done()
	}
	level := c.optionalInteger(1, kind.MaxLevel, 1)
	if err := c.done(); err != nil {
		return "", err
	}
	held := s.Player.Inventory.Held()
	if held.Empty() {
		return "", errors.New("The target doesn't hold an item")
	}
	if !slices.Contains(kind.AnvilItems, held.ID) {
		return "", errors.New("The selected enchantment can't be added to the target item")
	}
	all := held.Enchantments()
	if i := slices.IndexFunc(all, func(e item.Enchanted) bool { return !kind.Allows(e.ID) }); i >= 0 {
		return "", fmt.Errorf("%s can't be combined with %s", kind.Name, all[i].ID.Kind().Name)
	}
	*held = held.WithEnchantments(append(all, item.Enchanted{ID: kind.ID, Level: level}))
	return "Enchanting succeeded", nil
}
