// Package inventory holds the rules of slots: what players and containers hold,
// what a click in a window does, and what crafting, smelting, brewing,
// enchanting and anvils make. It knows neither packets nor the world.
package inventory

import (
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// Numbers of slots.
const (
	HotbarSize = 9
	MainSize   = 36
	ChestSize  = 27
)

const firstSavedArmourSlot = 100

// Player is all that a player carries. The zero value is empty.
type Player struct {
	Main     [MainSize]item.Stack // the hotbar first
	Armour   [4]item.Stack        // by item.Feet to item.Head
	Selected int                  // of the hotbar
	Cursor   item.Stack
	Ender    [ChestSize]item.Stack

	// EnchantmentSeed fixes what enchanting tables offer until the player next enchants.
	EnchantmentSeed int32

	// MayHaveMaps spares the steps of other players a search. A window sets it on seeing one.
	MayHaveMaps bool

	foreign, foreignEnder []nbt.Compound
	loose                 []item.Stack // see SaveLoose

	using   bool // the stack in useSlot is still the one whose use began
	useSlot int
}

// Held is the slot in the player's hand.
func (p *Player) Held() *item.Stack { return &p.Main[p.Selected] }

// BeginUse marks the held stack as the one that is in use.
func (p *Player) BeginUse() { p.using, p.useSlot = true, p.Selected }

// Used is the slot of the stack that BeginUse marked, or nil if that is used up or replaced.
func (p *Player) Used() *item.Stack {
	if !p.using || p.Main[p.useSlot].Empty() {
		return nil
	}
	return &p.Main[p.useSlot]
}

// Replace puts another stack into a slot. That ends the use of the old one, even if they are equal.
func (p *Player) Replace(slot *item.Stack, stack item.Stack) {
	*slot = stack
	p.noteReplaced(slot)
}

func (p *Player) noteReplaced(slot *item.Stack) {
	p.using = p.using && slot != &p.Main[p.useSlot]
}

// Add moves as much of a stack as fits into the main slots: onto like stacks
// first, then into empty slots. It reports whether any of it moved.
func (p *Player) Add(stack *item.Stack) (moved bool) {
	for _, intoEmpty := range [...]bool{false, true} {
		for i := range p.Main {
			slot := &p.Main[i]
			if slot.Empty() != intoEmpty || !slot.Fill(stack, item.MaxCount) {
				continue
			}
			moved = true
			if intoEmpty {
				p.noteReplaced(slot)
			}
		}
	}
	return moved
}

// Find is the first main slot that holds an item, or nil.
func (p *Player) Find(id item.ID) *item.Stack {
	for i := range p.Main {
		if p.Main[i].ID == id {
			return &p.Main[i]
		}
	}
	return nil
}

// TakeAll empties the main slots and then the armour, as a death does.
func (p *Player) TakeAll() (stacks []item.Stack) {
	for _, slots := range [...][]item.Stack{p.Main[:], p.Armour[:]} {
		stacks = append(stacks, takeAll(slots)...)
	}
	return stacks
}

func takeAll(slots []item.Stack) (stacks []item.Stack) {
	for _, stack := range slots {
		if !stack.Empty() {
			stacks = append(stacks, stack)
		}
	}
	clear(slots)
	return stacks
}

// Respawned is what the player's next life starts with. Whatever the death did
// not scatter is carried over, and only keepInventory keeps the selected slot.
func (p *Player) Respawned(keepInventory bool) Player {
	next := *p
	if !keepInventory {
		next.Selected = 0
	}
	return next
}

// Load reads the inventory from a saved player.
func (p *Player) Load(saved nbt.Compound) {
	*p = Player{}
	p.foreign = loadSlots(saved, "Inventory", p.carried()...)
	p.foreignEnder = loadSlots(saved, "EnderItems", numbered{0, p.Ender[:]})
	if slot, _ := nbt.Number[int](saved, "SelectedItemSlot"); slot >= 0 && slot < HotbarSize {
		p.Selected = slot
	}
	p.EnchantmentSeed, _ = nbt.Number[int32](saved, "XpSeed")
	p.loadLoose(saved)
}

// Save writes the inventory into a saved player.
func (p *Player) Save(saved *nbt.Compound) {
	saved.Set("Inventory", saveSlots(p.foreign, p.carried()...))
	saved.Set("EnderItems", saveSlots(p.foreignEnder, numbered{0, p.Ender[:]}))
	saved.Set("SelectedItemSlot", nbt.Int(p.Selected))
	saved.Set("XpSeed", nbt.Int(p.EnchantmentSeed))
	if held := *p.Held(); held.Empty() {
		saved.Delete("SelectedItem")
	} else {
		saved.Set("SelectedItem", held.Saved())
	}
}

func (p *Player) carried() []numbered {
	return []numbered{{0, p.Main[:]}, {firstSavedArmourSlot, p.Armour[:]}}
}
