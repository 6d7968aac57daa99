package inventory

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/item"
)

// Holder is a container as hoppers and droppers see it. A Container is one with no rules.
type Holder interface {
	Contents() *Container
	// Reach lists the slots that can be used through a side, in the order to try them.
	Reach(side geom.Face) []int
	// Admits reports whether an item may be put into a slot.
	Admits(slot int, stack item.Stack) bool
	// Portion is how many items a hopper below would take from a slot.
	Portion(slot int) int
	// Received follows the arrival of items.
	Received()
	// ShowsEachChange reports whether comparators hear of every write to a slot.
	ShowsEachChange() bool
}

var slotNumbers = func() (numbers [ChestSize]int) {
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}()

// Reach is all of the slots.
func (c *Container) Reach(geom.Face) []int { return slotNumbers[:len(c.Slots)] }

// Admits anything.
func (c *Container) Admits(int, item.Stack) bool { return true }

// Portion is one item, if there is any.
func (c *Container) Portion(slot int) int { return min(c.Slots[slot].Size(), 1) }

// Received does nothing.
func (c *Container) Received() {}

// ShowsEachChange is true of chests, dispensers and droppers.
func (c *Container) ShowsEachChange() bool { return true }

var furnaceBottom = []int{furnaceOutput, furnaceFuel}

// Reach is the input from above, and the fuel from any other side.
func (f *Furnace) Reach(side geom.Face) []int {
	switch side {
	case geom.Up:
		return slotNumbers[furnaceInput : furnaceInput+1]
	case geom.Down:
		return furnaceBottom
	default:
		return slotNumbers[furnaceFuel : furnaceFuel+1]
	}
}

// Admits keeps to the rules of its window.
func (f *Furnace) Admits(slot int, stack item.Stack) bool {
	return slot == furnaceInput || slot == furnaceFuel && fitsFuelSlot(stack)
}

// Portion leaves the fuel, but for a bucket that is done with.
func (f *Furnace) Portion(slot int) int {
	id := f.Slots[slot].ID
	if slot == furnaceFuel && id != item.Bucket && id != item.WaterBucket {
		return 0
	}
	return f.Container.Portion(slot)
}

// ShowsEachChange is false.
func (f *Furnace) ShowsEachChange() bool { return false }

// HasNewInput reports whether another kind of item has been put in since its last tick.
func (f *Furnace) HasNewInput() bool { return !f.Slots[furnaceInput].Alike(f.cooking) }

// Reach is the ingredient from above, and the bottles from any other side.
func (b *BrewingStand) Reach(side geom.Face) []int {
	if side == geom.Up {
		return slotNumbers[ingredientSlot : ingredientSlot+1]
	}
	return slotNumbers[:bottleSlots]
}

// Admits keeps to the rules of its window.
func (b *BrewingStand) Admits(slot int, stack item.Stack) bool {
	if slot == ingredientSlot {
		return isBrewingIngredient(stack)
	}
	return isBottle(stack)
}

// Portion is the whole stack, as for a click.
func (b *BrewingStand) Portion(slot int) int { return b.Slots[slot].Size() }

// ShowsEachChange is false.
func (b *BrewingStand) ShowsEachChange() bool { return false }

// Insert moves up to some items of a stack in through a side, and returns how many went.
// The first slot that is empty or has room is used, even if a later one matches.
func Insert(into Holder, from *item.Stack, most int, side geom.Face) (moved int) {
	slots := into.Contents().Slots
	for _, index := range into.Reach(side) {
		if moved == most || from.Empty() {
			break
		}
		taken := from.Take(min(most-moved, roomIn(into, index, slots[index], *from)))
		if !taken.Empty() {
			slots[index] = taken.WithCount(slots[index].Size() + taken.Size())
			moved += taken.Size()
		}
	}
	if moved > 0 {
		into.Received()
	}
	return moved
}

// HasRoom reports whether Insert would move anything.
func HasRoom(in Holder, stack item.Stack, side geom.Face) bool {
	slots := in.Contents().Slots
	return slices.ContainsFunc(in.Reach(side), func(index int) bool { return roomIn(in, index, slots[index], stack) > 0 })
}

// roomIn is how many of a stack go into a slot. An empty one takes even an overfull stack.
func roomIn(holder Holder, index int, there, stack item.Stack) int {
	switch {
	case !there.Empty() && !there.Alike(stack) || !holder.Admits(index, stack):
		return 0
	case there.Empty():
		return stack.Size()
	}
	return max(stack.Kind().StackSize-there.Size(), 0)
}

// Fullness is what a comparator reads from some slots: 0 only if they are empty, and 15 if they are full.
// Overfull stacks give more.
func Fullness(parts ...[]item.Stack) int {
	var filled, slots float32
	for _, part := range parts {
		slots += float32(len(part))
		for _, stack := range part {
			if !stack.Empty() {
				filled += float32(stack.Count) / float32(stack.Kind().StackSize)
			}
		}
	}
	if filled == 0 {
		return 0
	}
	return int(filled/slots*14) + 1
}
