package builtin

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/play"
	"mc47/internal/text"
)

var replaceitem = command.Command{
	Name: "replaceitem", Usage: "<entity <target>|block <x> <y> <z>> <slot> <item> [amount] [data] [dataTag]", UsageKey: "commands.replaceitem.usage",
	Permission: command.Cheats, Repeated: afterEntity, Run: runReplaceitem,
	Suggest: command.Suggestions{"slot": command.Words(slices.Collect(maps.Keys(slotNumbers))...)},
}

var (
	itemReplaced    = phrase("commands.replaceitem.success", "Replaced slot %s with %s * %s")
	itemNotReplaced = phrase("commands.replaceitem.failed", "Could not replace slot %s with %s * %s")
	noContainer     = phrase("commands.replaceitem.noContainer", "Block at %s, %s, %s is not a container")
	unknownSlot     = phrase("commands.generic.parameter.invalid", "'%s' is not a slot")
)

// Vanilla's numbers of slots.
const (
	weaponSlot   = 99
	armourSlots  = 100
	enderSlots   = 200
	villageSlots = 300
	saddleSlot   = 400
	horseSlots   = 500
)

var slotNumbers = func() map[string]int {
	numbers := map[string]int{
		"slot.weapon": weaponSlot, "slot.armor.feet": armourSlots + item.Feet, "slot.armor.legs": armourSlots + item.Legs,
		"slot.armor.chest": armourSlots + item.Chest, "slot.armor.head": armourSlots + item.Head,
		"slot.horse.saddle": saddleSlot, "slot.horse.armor": saddleSlot + 1, "slot.horse.chest": horseSlots - 1,
	}
	for _, run := range []struct {
		name         string
		first, count int
	}{
		{"container", 0, 54}, {"hotbar", 0, inventory.HotbarSize}, {"inventory", inventory.HotbarSize, 27},
		{"enderchest", enderSlots, 27}, {"villager", villageSlots, 8}, {"horse", horseSlots, 15},
	} {
		for i := range run.count {
			numbers[fmt.Sprintf("slot.%s.%d", run.name, i)] = run.first + i
		}
	}
	return numbers
}()

// afterEntity repeats the target of a command that starts with "entity" or "block".
func afterEntity(words []string) int {
	if len(words) > 0 && words[0] == "entity" {
		return 2
	}
	return 0
}

func runReplaceitem(c *command.Call) error {
	subject := c.OneOf("entity", "block")
	if c.Failed() {
		return c.Err()
	}
	if c.Left() < 3 || subject == "block" && c.Left() < 5 {
		return command.Usage("commands.replaceitem."+subject+".usage", "")
	}
	var e *entity.Entity
	var pos geom.BlockPos
	if subject == "entity" {
		e = c.Entity()
	} else {
		pos = c.BlockPos()
	}
	slot, stack := readSlot(c), readStackOrAir(c)
	if c.Failed() {
		return c.Err()
	}
	c.Count(entity.AffectedItems, 0)
	container, isContainer := c.World.BlockEntity(pos).(behaviour.Container)
	var replaced bool
	switch {
	case e != nil:
		replaced = replaceCarried(e, slot, stack)
	case !isContainer:
		return command.Refuse(noContainer, coordinates(pos)...)
	default:
		replaced = put(slotOf(container.Contents().Slots, slot), stack)
		c.Zone.Behaviour.SlotReplaced(pos)
	}
	amount := max(stack.Size(), 1)
	what := []text.Component{text.Number(slot), text.Number(amount), itemName(stack)}
	if !replaced {
		return command.Refuse(itemNotReplaced, what...)
	}
	c.Count(entity.AffectedItems, amount)
	c.Announce(itemReplaced.With(what...))
	return nil
}

func readSlot(c *command.Call) int {
	name := c.Word()
	number, known := slotNumbers[name]
	if !known {
		c.Fail(command.Refuse(unknownSlot, text.Of(name)))
	}
	return number
}

func readStackOrAir(c *command.Call) item.Stack {
	var id item.ID
	name := command.WithoutNamespace(c.Peek())
	if name == "air" || name == "0" {
		c.Word()
	} else {
		id = c.Item()
	}
	return readStack(c, id, "commands.replaceitem.tagError")
}

func replaceCarried(e *entity.Entity, number int, stack item.Stack) (replaced bool) {
	slot := carriedSlot(e, number, stack)
	if slot == nil || e.Player == nil {
		return put(slot, stack)
	}
	windows := play.SessionOf(e.Player).Windows()
	windows.SendInventoryChanges()
	e.Player.Inventory.Replace(slot, stack)
	windows.SendInventoryChanges()
	return true
}

// carriedSlot returns nil unless the entity has such a slot, and it takes the stack.
func carriedSlot(e *entity.Entity, number int, stack item.Stack) *item.Stack {
	switch {
	case e.Living == nil:
		return nil
	case number >= armourSlots && number < enderSlots && fitsOn(number-armourSlots, stack):
		return slotOf(e.Living.Armour()[:], number-armourSlots)
	case e.Player != nil:
		carried := &e.Player.Inventory
		return cmp.Or(slotOf(carried.Main[:], number), slotOf(carried.Ender[:], number-enderSlots))
	case number == weaponSlot:
		return e.Living.Held()
	}
	return slotOf(mob.Pockets(e), number-villageSlots)
}

// fitsOn reports whether a place of armour takes a stack. A head takes any block.
func fitsOn(place int, stack item.Stack) bool {
	wornOn, wearable := stack.WornOn()
	return stack.Empty() || wornOn == place && (wearable || stack.ID < item.IronShovel)
}

func slotOf(slots []item.Stack, index int) *item.Stack {
	if index < 0 || index >= len(slots) {
		return nil
	}
	return &slots[index]
}

func put(slot *item.Stack, stack item.Stack) (exists bool) {
	if slot != nil {
		*slot = stack
	}
	return slot != nil
}
