package api

import (
	"errors"
	"fmt"

	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/play"
)

// Slots are numbered from 0 to 8 in the hotbar, and up to 35 above it. These follow.
const (
	BootsSlot = 36 + iota
	LeggingsSlot
	ChestplateSlot
	HelmetSlot
)

// slot is nil for a number that is none, and after a quit.
func (p *Player) slot(number int) *item.Stack {
	if !p.Online() || number < 0 || number > HelmetSlot {
		return nil
	}
	return slotOf(&p.session.Player.Inventory, number)
}

func slotOf(carried *inventory.Player, number int) *item.Stack {
	if number < BootsSlot {
		return &carried.Main[number]
	}
	return &carried.Armour[number-BootsSlot]
}

// changeItems tells the client at once, since the changes during its packet would count as its own prediction.
func (p *Player) changeItems(alter func(*inventory.Player)) {
	p.change(func(s *play.Session) {
		alter(&s.Player.Inventory)
		s.Windows().SendChanges()
	})
}

// Item is what a slot holds: 0 to 8 in the hotbar, up to 35 above it, and 36 to 39 from boots to helmet.
func (p *Player) Item(slot int) Item {
	stack := p.slot(slot)
	if stack == nil {
		return Item{}
	}
	return itemOf(*stack)
}

// SetItem replaces what a slot holds.
func (p *Player) SetItem(slot int, it Item) error {
	stack, err := it.stack()
	switch {
	case !p.Online():
		return ErrGone
	case err != nil:
		return err
	case p.slot(slot) == nil:
		return fmt.Errorf("a player's slots are from 0 to %d, not %d", HelmetSlot, slot)
	}
	p.changeItems(func(carried *inventory.Player) { carried.Replace(slotOf(carried, slot), stack) })
	return nil
}

// HeldSlot is the slot of the hotbar that is in the player's hand.
func (p *Player) HeldSlot() int {
	if !p.Online() {
		return 0
	}
	return p.session.Player.Inventory.Selected
}

// Give adds an item as a pickup would, and returns how many did not fit.
// One who is on its way to another world gets all of it there, as room allows.
func (p *Player) Give(it Item) (left int, err error) {
	stack, err := it.stack()
	switch {
	case !p.Online():
		return stack.Size(), ErrGone
	case err != nil || stack.Empty():
		return 0, err
	case p.session.Arriving():
		p.changeItems(func(carried *inventory.Player) { carried.Keep(stack) })
		return 0, nil
	}
	p.changeItems(func(carried *inventory.Player) { carried.Add(&stack) })
	return stack.Size(), nil
}

// stacksOf lists the hotbar's and the main slots that hold a type of item.
func (p *Player) stacksOf(itemType string) (stacks []*item.Stack) {
	id, known := item.Named(itemType)
	if !known || !p.Online() {
		return nil
	}
	for i := range BootsSlot {
		if p.slot(i).ID == id {
			stacks = append(stacks, p.slot(i))
		}
	}
	return stacks
}

// Count is how many items of a type the player carries, but for those that it wears.
func (p *Player) Count(itemType string) (count int) {
	for _, stack := range p.stacksOf(itemType) {
		count += stack.Size()
	}
	return count
}

// Take removes a number of items of a type, as a price. If the player has too few, it takes none and reports false.
func (p *Player) Take(itemType string, count int) bool {
	if !p.Online() || count < 0 || p.Count(itemType) < count {
		return false
	}
	for _, stack := range p.stacksOf(itemType) {
		count -= stack.Take(min(count, stack.Size())).Size()
	}
	p.session.Windows().SendChanges()
	return true
}

// Kit is all that a player carries, wears and is under the effect of.
type Kit struct {
	// Items fills up to 36 slots, from the left of the hotbar. An empty Item leaves a gap.
	Items []Item
	// Helmet and the next three are worn.
	Helmet, Chestplate, Leggings, Boots Item
	// Effects are added.
	Effects []Effect
}

// SetKit replaces the player's items and effects, and puts the first slot in its hand. The empty Kit clears them.
// If any part is wrong, nothing changes.
func (p *Player) SetKit(kit Kit) error {
	if !p.Online() {
		return ErrGone
	}
	if len(kit.Items) > BootsSlot {
		return fmt.Errorf("a kit has up to %d items, not %d", BootsSlot, len(kit.Items))
	}
	carried, errCarried := convertAll(kit.Items, Item.stack)
	worn, errWorn := convertAll([]Item{kit.Boots, kit.Leggings, kit.Chestplate, kit.Helmet}, Item.stack)
	effects, errEffects := convertAll(kit.Effects, Effect.effect)
	err := errors.Join(errCarried, errWorn, errEffects)
	if err != nil {
		return err
	}
	p.change(func(s *play.Session) {
		s.Windows().Clear()
		copy(s.Player.Inventory.Main[:], carried)
		copy(s.Player.Inventory.Armour[:], worn)
		s.Windows().SendInventory()
		s.Windows().SendChanges()
		s.SelectSlot(0)
		s.Player.ClearEffects()
		for _, effect := range effects {
			s.Player.AddEffect(effect)
		}
	})
	return nil
}

// Kit is what the player has now, for SetKit to give back. What lies on its cursor or in a crafting grid takes free slots.
func (p *Player) Kit() Kit {
	var carried inventory.Player
	if p.Online() {
		carried = p.session.Windows().Tidied()
	}
	in := func(slot int) Item { return itemOf(*slotOf(&carried, slot)) }
	kit := Kit{Helmet: in(HelmetSlot), Chestplate: in(ChestplateSlot), Leggings: in(LeggingsSlot), Boots: in(BootsSlot), Effects: p.Effects()}
	for slot := range BootsSlot {
		kit.Items = append(kit.Items, in(slot))
	}
	return kit
}

func convertAll[From, To any](all []From, convert func(From) (To, error)) ([]To, error) {
	converted := make([]To, len(all))
	for i, one := range all {
		var err error
		converted[i], err = convert(one)
		if err != nil {
			return nil, err
		}
	}
	return converted, nil
}
