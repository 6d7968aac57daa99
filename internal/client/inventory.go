package client

import (
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
)

// Slots of window 0.
const (
	BootsSlot  = 8
	HotbarSlot = 36 // the first of nine

	helmetSlot  = 5
	hotbarSlots = 9
)

// Enchantments that change how a player moves.
const (
	DepthStriderEnchantment = 8
	knockbackEnchantment    = 19
)

// Inventory is window 0 as the server has sent it.
type Inventory struct {
	Slots [HotbarSlot + hotbarSlots]item.Stack

	selected     int // of the hotbar
	depthStrider int
}

// Held is the stack in the hand.
func (inv *Inventory) Held() item.Stack { return inv.Slots[HotbarSlot+inv.selected] }

// Select takes a hotbar slot from 0 to 8 in hand, and ignores any other. The
// next tick tells the server.
func (inv *Inventory) Select(slot int) {
	if slot >= 0 && slot < hotbarSlots {
		inv.selected = slot
	}
}

// CanBlock reports whether the hand holds a sword.
func (inv *Inventory) CanBlock() bool {
	const iron, wood, stone, diamond, gold = 267, 268, 272, 276, 283
	switch inv.Held().ID {
	case iron, wood, stone, diamond, gold:
		return true
	}
	return false
}

// receive reports whether the packet has replaced the stack in the hand.
func (inv *Inventory) receive(p packet.Packet) (replaced bool) {
	switch p := p.(type) {
	case *packet.HeldSlot:
		inv.Select(int(p.Slot))
	case *packet.SetSlot:
		if p.Window == 0 && p.Slot >= 0 && int(p.Slot) < len(inv.Slots) {
			inv.Slots[p.Slot] = p.Item
			inv.readArmour()
			return int(p.Slot) == HotbarSlot+inv.selected
		}
	case *packet.WindowItems:
		if p.Window == 0 {
			copy(inv.Slots[:], p.Items)
			inv.readArmour()
			return true
		}
	}
	return false
}

func (inv *Inventory) readArmour() {
	inv.depthStrider = 0
	for _, piece := range inv.Slots[helmetSlot : BootsSlot+1] {
		inv.depthStrider = max(inv.depthStrider, enchantmentLevel(piece, DepthStriderEnchantment))
	}
}

func enchantmentLevel(stack item.Stack, enchantment int) int {
	for _, entry := range nbt.Items[nbt.Compound](stack.Tag.Tree(), "ench") {
		if id, _ := nbt.Number[int16](entry, "id"); int(id) == enchantment {
			level, _ := nbt.Number[int16](entry, "lvl")
			return int(level)
		}
	}
	return 0
}
