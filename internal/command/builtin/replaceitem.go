package builtin

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"mc47/internal/behaviour"
	"mc47/internal/command"
	"mc47/internal/inventory"
	"mc47/internal/item"
)

var replaceitem = command.Command{
	Name: "replaceitem", Usage: "<entity <player>|block <x> <y> <z>> <slot> <item> [amount] [data] [dataTag]", UsageKey: "commands.replaceitem.usage",
	Permission: command.Cheats, Repeated: afterEntity, Run: runReplaceitem,
}

var noContainer = phrase("commands.replaceitem.noContainer", "Block at %s, %s, %s is not a container")

// afterEntity repeats the target of a command that starts with "entity" or "block".
func afterEntity(words []string) int {
	if len(words) > 0 && words[0] == "entity" {
		return 2
	}
	return 0
}

func runReplaceitem(c *command.Call) error {
	if c.OneOf("entity", "block") == "block" {
		return replaceInBlock(c)
	}
	s, name, stack := c.Player(), c.Word(), readStackOrAir(c)
	if c.Failed() {
		return c.Err()
	}
	slot := playerSlot(&s.Player.Inventory, name, stack)
	if slot == nil {
		return fmt.Errorf("Could not replace %s with %d * %s", name, stack.Count, itemName(stack))
	}
	s.Windows().SendInventoryChanges()
	s.Player.Inventory.Replace(slot, stack)
	s.Windows().SendInventoryChanges()
	c.Announce(textf("Replaced %s with %d * %s", name, stack.Count, itemName(stack)))
	return nil
}

func replaceInBlock(c *command.Call) error {
	pos, name, stack := c.BlockPos(), c.Word(), readStackOrAir(c)
	if c.Failed() {
		return c.Err()
	}
	container, ok := c.World.BlockEntity(pos).(behaviour.Container)
	if !ok {
		return command.Refuse(noContainer, coordinates(pos)...)
	}
	slot := numberedSlot(name, "slot.container.", container.Contents().Slots)
	if slot == nil {
		return fmt.Errorf("Could not replace %s with %d * %s", name, stack.Count, itemName(stack))
	}
	*slot = stack
	c.Announce(textf("Replaced %s with %d * %s", name, stack.Count, itemName(stack)))
	return nil
}

func readStackOrAir(c *command.Call) item.Stack {
	var id item.ID
	isAir := c.Take("air") || c.Take("minecraft:air") || c.Take("0")
	if !isAir {
		id = c.Item()
	}
	return readStack(c, id, "commands.replaceitem.tagError")
}

var armourSlots = map[string]int{
	"slot.armor.feet": item.Feet, "slot.armor.legs": item.Legs, "slot.armor.chest": item.Chest, "slot.armor.head": item.Head,
}

// playerSlot finds a slot by name, if it takes the stack. A head takes any block.
func playerSlot(p *inventory.Player, name string, stack item.Stack) *item.Stack {
	place, isArmour := armourSlots[name]
	if isArmour {
		wornOn, wearable := stack.WornOn()
		if stack.Empty() || wornOn == place && (wearable || stack.ID < item.IronShovel) {
			return &p.Armour[place]
		}
	}
	return cmp.Or(
		numberedSlot(name, "slot.hotbar.", p.Main[:inventory.HotbarSize]),
		numberedSlot(name, "slot.inventory.", p.Main[inventory.HotbarSize:]),
		numberedSlot(name, "slot.container.", p.Main[:]),
		numberedSlot(name, "slot.enderchest.", p.Ender[:]),
	)
}

func numberedSlot(name, prefix string, slots []item.Stack) *item.Stack {
	digits, ok := strings.CutPrefix(name, prefix)
	i, err := strconv.Atoi(digits)
	if ok && err == nil && i >= 0 && i < len(slots) {
		return &slots[i]
	}
	return nil
}
