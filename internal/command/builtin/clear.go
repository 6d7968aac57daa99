package builtin

import (
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/text"
)

var clearItems = command.Command{
	Name: "clear", Usage: "[player] [item] [data] [maxCount] [dataTag]", UsageKey: "commands.clear.usage",
	Permission: command.Cheats, Destructive: true, Repeated: command.Word(1), Run: runClear,
}

var (
	cleared        = phrase("commands.clear.success", "Cleared the inventory of %s, removing %s items")
	itemsCounted   = phrase("commands.clear.testing", "%s has %s items that match the criteria")
	nothingToClear = phrase("commands.clear.failure", "Could not clear the inventory of %s, no items to remove")
)

// runClear only counts if maxCount is 0.
func runClear(c *command.Call) error {
	s, filter := c.PlayerOrSelf(), inventory.Filter{}
	if c.More() {
		filter.ID = c.Item()
	}
	filter.Damage = c.IntOr(inventory.AnyDamage, math.MaxInt32, inventory.AnyDamage)
	limit := c.IntOr(-1, math.MaxInt32, -1)
	filter.Tag = c.DataTag("commands.clear.tagError")
	if c.Failed() {
		return c.Err()
	}
	p := s.Player
	count := p.Inventory.Count(filter)
	if limit > 0 {
		count = min(count, limit)
	}
	if limit != 0 {
		p.Inventory.Remove(filter, count)
	}
	s.Windows().SendInventoryChanges()
	if p.Mode != entity.Creative { // as in vanilla, even if nothing is removed
		s.Windows().SendCursor()
	}
	c.Count(entity.AffectedItems, count)
	name := text.Of(p.Name)
	switch {
	case count == 0:
		return command.Refuse(nothingToClear, name)
	case limit == 0:
		c.Tell(itemsCounted.With(name, text.Number(count)))
	default:
		c.Announce(cleared.With(name, text.Number(count)))
	}
	return nil
}
