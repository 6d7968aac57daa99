package command

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"mc47/internal/behaviour"
	"mc47/internal/inventory"
	"mc47/internal/item"
)

func replaceitem(c *call) (string, error) {
	if c.oneOf("entity", "block") == "block" {
		return replaceInBlock(c)
	}
	s, name, stack := c.player(), c.word(), c.stackOrAir()
	if err := c.done(); err != nil {
		return "", err
	}
	slot := playerSlot(&s.Player.Inventory, name, stack)
	if slot == nil {
		return "", fmt.Errorf("Could not replace %s with %s", name, describe(stack))
	}
	s.Windows().SendInventoryChanges()
	*slot = stack
	s.Windows().SendInventoryChanges()
	return fmt.Sprintf("Replaced %s with %s", name, describe(stack)), nil
}

func replaceInBlock(c *call) (string, error) {
	pos, name, stack := c.blockPos(), c.word(), c.stackOrAir()
	if err := c.done(); err != nil {
		return "", err
	}
	container, ok := c.zone().World.BlockEntity(pos).(behaviour.Container)
	if !ok {
		return "", fmt.Errorf("Block at %d, %d, %d is not a container", pos.X, pos.Y, pos.Z)
	}
	slot := numberedSlot(name, "slot.container.", container.Contents().Slots)
	if slot == nil {
		return "", fmt.Errorf("Could not replace %s with %s", name, describe(stack))
	}
	*slot = stack
	return fmt.Sprintf("Replaced %s with %s", name, describe(stack)), nil
}

func (a *arguments) stackOrAir() item.Stack {
	if a.take("air") || a.take("minecraft:air") || a.take("0") {
		return a.stack(0)
	}
	return a.stack(a.item())
}

var armourSlots = map[string]int{
	"slot.armor.feet": item.Feet, "slot.armor.legs": item.Legs, "slot.armor.chest": item.Chest, "slot.armor.head": item.Head,
}

// playerSlot finds a slot by name, if it takes the stack. A head takes any block.
func playerSlot(p *inventory.Player, name string, stack item.Stack) *item.Stack {
	if place, ok := armourSlots[name]; ok {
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
	number, ok := strings.CutPrefix(name, prefix)
	if i, err := strconv.Atoi(number); ok && err == nil && i >= 0 && i < len(slots) {
		return &slots[i]
	}
	return nil
}
