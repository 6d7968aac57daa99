package play

import (
	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

const lastWindowID = 100

// A few bytes from a client can ask for a window of 2 MB. So that this cannot
// hold up the game, a client that has had too many bytes of tags must wait.
const (
	maxTagDebt     = 4 << 20
	tagDebtPerTick = 32 << 10
)

// windows is a player's own window, and the one that it has open.
type windows struct {
	own, open     *window // the same while no other is open
	lastID        uint8
	tagDebt       int
	creativeDrops int // rises with each, and falls by one a tick
}

// window is a window as the protocol knows it.
type window struct {
	*inventory.Window
	id      uint8
	session *Session
	screen  inventory.Screen // zero for the player's own

	owed     bool  // sendAll had to wait
	locked   bool  // until the client acknowledges the rejected click
	rejected int16 // that click's number
}

// A window is the inventory.User of its own slots.

func (w *window) Creative() bool        { return w.session.Player.Mode == entity.Creative }
func (w *window) Drop(stack item.Stack) { w.session.Player.Drop(stack) }
func (w *window) Levels() int           { return w.session.Player.Experience.Level }
func (w *window) SpendLevels(n int)     { w.session.Player.Experience.AddLevels(-n) }
func (w *window) ShowSlot(i int, s item.Stack) {
	w.session.send(&packet.SetSlot{Window: int8(w.id), Slot: int16(i), Item: s})
}

func (w *window) ShowProperty(property, value int) {
	w.session.send(&packet.WindowProperty{Window: w.id, Property: int16(property), Value: int16(value)})
}

// sendAll sends every slot, and the cursor. A save may hold tags beyond what new
// items may have. Those follow one by one, since together they might not fit a packet.
func (w *window) sendAll() {
	debt := &w.session.windows.tagDebt
	w.owed = *debt > maxTagDebt
	if w.owed {
		return
	}
	stacks := w.Stacks()
	var oversized []packet.SetSlot
	for i, stack := range stacks {
		size := stack.Tag.Size()
		*debt += size
		if size > item.MaxTagSize {
			oversized = append(oversized, packet.SetSlot{Window: int8(w.id), Slot: int16(i), Item: stack})
			stacks[i].Tag = nil
		}
	}
	w.session.send(&packet.WindowItems{Window: w.id, Items: stacks})
	w.session.SendCursor()
	for i := range oversized {
		w.session.send(&oversized[i])
	}
}

func (w *window) usable() bool { return w.screen.Usable == nil || w.screen.Usable() }

// showInventory starts the windows of a player who has joined or respawned.
func (s *Session) showInventory() {
	own := &window{session: s}
	own.Window = inventory.Own(&s.Player.Inventory, own)
	s.windows = windows{own: own, open: own}
	own.sendAll()
	own.Introduce()
}

// OpenWindow shows a player the window of a block.
func (c client) OpenWindow(screen inventory.Screen) {
	if c.windows.tagDebt > maxTagDebt {
		return
	}
	if c.windows.open != c.windows.own {
		c.dismissWindow()
	}
	c.windows.lastID = c.windows.lastID%lastWindowID + 1
	w := &window{id: c.windows.lastID, session: c.Session, screen: screen}
	w.Window, c.windows.open = screen.Window(&c.Player.Inventory, w), w
	c.send(&packet.OpenWindow{Window: w.id, Type: screen.Type, Title: packet.ChatOf(title(screen)), Slots: uint8(screen.Slots)})
	if screen.Viewers != nil {
		screen.Viewers(+1)
	}
	w.sendAll()
	w.Introduce()
}

// updateWindows runs once a tick.
func (s *Session) updateWindows() {
	s.windows.creativeDrops = max(s.windows.creativeDrops-1, 0)
	s.windows.tagDebt = max(s.windows.tagDebt-tagDebtPerTick, 0)
	for _, w := range [...]*window{s.windows.own, s.windows.open} {
		if w.owed {
			w.sendAll()
		}
	}
	s.Player.Inventory.PutLooseAway()
	s.sendSlotChanges()
	s.checkWindow()
}

// checkWindow closes a window whose block is gone or out of reach.
func (s *Session) checkWindow() {
	if !s.windows.open.usable() {
		s.dismissWindow()
	}
}

// dismissWindow closes the open window on the client too.
func (s *Session) dismissWindow() {
	s.send(&packet.CloseWindow{Window: s.windows.open.id})
	s.closeWindow()
}

func (s *Session) closeWindow() {
	w := s.windows.open
	s.windows.open = s.windows.own
	w.Close()
	if w.screen.Viewers != nil {
		w.screen.Viewers(-1)
	}
}

// closeWindows drops all that a save of the player would leave out.
func (s *Session) closeWindows() {
	s.closeWindow()
	s.windows.own.Close()
}

func (s *Session) sendInventory()     { s.windows.own.sendAll() }
func (s *Session) sendSlotChanges()   { s.windows.open.Report() }
func (s *Session) absorbSlotChanges() { s.windows.open.Absorb() }
func (s *Session) sendHeldSlot()      { s.send(&packet.HeldSlot{Slot: int8(s.Player.Inventory.Selected)}) }

func (s *Session) sendHeldStack() {
	w := s.windows.open
	w.ShowSlot(w.HeldSlot(), *s.Player.Inventory.Held())
}

// SendInventoryChanges tells the client at once what a command has done to its inventory.
func (s *Session) SendInventoryChanges() { s.windows.own.Report() }

// SendCursor tells the client what its cursor holds.
func (s *Session) SendCursor() {
	s.send(&packet.SetSlot{Window: -1, Slot: -1, Item: s.Player.Inventory.Cursor})
}
