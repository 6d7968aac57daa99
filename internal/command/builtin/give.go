package builtin

import (
	"cmp"
	"fmt"
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/text"
)

var give = command.Command{
	Name: "give", Usage: "<player> <item> [amount] [data] [dataTag]", UsageKey: "commands.give.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runGive,
}

var given = phrase("commands.give.success", "Given %2$s * %1$s to %3$s")

func runGive(c *command.Call) error {
	s, stack := c.Player(), readStack(c, c.Item(), "commands.give.tagError")
	if c.Failed() {
		return c.Err()
	}
	err := c.AffordEntity()
	if err != nil {
		return err
	}
	p, rest := s.Player, stack
	pocketed := p.Pocket(&rest)
	if pocketed {
		random := c.Level.Rand
		pitch := 2 * (1 + 0.7*(random.Float32()-random.Float32()))
		c.Level.PlaySound(entity.Sound{Name: "random.pop", At: p.Pos, Volume: 0.2, Pitch: pitch})
		s.Windows().SendInventoryChanges()
		p.DropDecoy(stack.WithCount(1))
		c.Count(entity.AffectedItems, int(stack.Count))
	} else {
		dropped := p.Drop(rest)
		dropped.Delay, dropped.Owner = 0, p.Name
		c.Count(entity.AffectedItems, int(stack.Count-rest.Count))
	}
	c.Announce(given.With(itemName(stack), text.Number(int(stack.Count)), text.Of(p.Name)))
	return nil
}

// readStack reads [amount] [data] [dataTag] for an item. Nothing gives an empty stack.
func readStack(c *command.Call, id item.ID, tagErrorKey string) item.Stack {
	count := c.IntOr(1, item.MaxCount, 1)
	damage := max(0, min(c.IntOr(math.MinInt32, math.MaxInt32, 0), math.MaxInt16))
	stack := item.Stack{ID: id, Damage: int16(damage), Tag: item.NewTag(c.DataTag(tagErrorKey))}.WithCount(count)
	err := stack.Check()
	if err != nil && !stack.Empty() {
		c.Fail(fmt.Errorf("That item is refused: %w", err))
	}
	if stack.Tag != nil {
		c.Fail(c.AffordData(stack.Tag.Tree(), 1))
	}
	return stack
}

func itemName(stack item.Stack) text.Component { return text.Of(cmp.Or(stack.Kind().Name, "air")) }
