package watch

import (
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// carriedSlots is how many slots at the end of every window are the player's own.
const carriedSlots = 36

type window struct{ id, slots int }

var inventory = window{id: 0, slots: 45}

// The slots above the player's own, by type: of the windows that S2D must give as
// having none, and of those whose size a client knows better than S2D.
var (
	tableSlots = map[string]int{"minecraft:crafting_table": 10, "minecraft:enchanting_table": 2, "minecraft:anvil": 3}
	fixedSlots = map[string]int{
		"minecraft:furnace": 3, "minecraft:brewing_stand": 4, "minecraft:beacon": 1,
		"minecraft:dispenser": 9, "minecraft:dropper": 9,
	}
)

func (w *Watcher) followWindows(p packet.Packet) {
	switch p := p.(type) {
	case *packet.OpenWindow:
		w.openWindow(p)
	case *packet.CloseWindow:
		w.game.window = inventory
	case *packet.SetSlot:
		w.setSlot(p)
	case *packet.WindowItems:
		w.fillWindow(p)
	}
}

func (w *Watcher) openWindow(p *packet.OpenWindow) {
	const chestRow, tradeSlots = 9, 3
	open, slots := &w.game.window, int(p.Slots)
	fixed, isFixed := fixedSlots[p.Type]
	table, isTable := tableSlots[p.Type]
	checkTitle := w.checkText
	switch {
	case p.HasHorse() && w.game.entities[p.Horse] != horseKind:
		return
	case p.Type == "minecraft:villager":
		slots, checkTitle = tradeSlots, w.checkFormat
	case slots == 0 && isTable:
		slots, checkTitle = table, w.checkFormat
	case slots == 0 && p.Type != "minecraft:container":
		open.id = int(p.Window) // nothing opens, but the window in use takes the number
		return
	case isFixed:
		slots = fixed
	case !p.HasHorse() && p.Type != "minecraft:hopper":
		slots -= slots % chestRow
	}
	checkTitle(p.Title, Throws)
	*open = window{id: int(p.Window), slots: slots + carriedSlots}
}

func (w *Watcher) setSlot(p *packet.SetSlot) {
	slot := int(p.Slot)
	inHotbar := slot >= inventory.slots-hotbarSlots && slot < inventory.slots
	switch {
	case p.Window == 0 && inHotbar:
		w.put(inventory, slot, p.Item)
	case int(p.Window) == w.game.window.id:
		w.put(w.game.window, slot, p.Item)
	}
}

func (w *Watcher) fillWindow(p *packet.WindowItems) {
	target := w.game.window
	if p.Window == 0 {
		target = inventory
	}
	if int(p.Window) != target.id {
		return
	}
	for slot, stack := range p.Items {
		w.put(target, slot, stack)
	}
}

func (w *Watcher) put(target window, slot int, stack item.Stack) {
	if slot < 0 || slot >= target.slots {
		w.find(WindowSlot, Throws, "slot %d, where window %d has %d", slot, target.id, target.slots)
		return
	}
	carried := slot >= target.slots-carriedSlots
	if carried && !stack.Empty() && !stack.ID.Known() {
		w.find(UnknownItem, Crashes, "item %d in slot %d of window %d", wire.ItemNumber(stack.ID), slot, target.id)
	}
}
