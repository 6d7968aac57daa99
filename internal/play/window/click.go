package window

import (
	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

// Handle obeys a packet that is about windows or the items in them.
func (s *Set) Handle(p packet.Packet) {
	switch p := p.(type) {
	case *packet.SelectSlot:
		if p.Slot >= 0 && p.Slot < inventory.HotbarSize {
			s.player.Inventory.Selected = int(p.Slot)
		}
	case *packet.Click:
		s.handleClick(p)
	case *packet.ClientTransaction:
		s.handleAnswer(p)
	case *packet.ClientCloseWindow: // whichever it names
		s.handleCloseWindow()
	case *packet.CreativeSlot:
		s.handleCreativeSlot(p)
	case *packet.Enchant:
		w := s.activeWindow(uint8(p.Window))
		if w != nil && s.player.Mode != entity.Spectator {
			w.Press(int(p.Button))
			w.Report()
		}
	case *packet.ClientPayload:
		s.handlePayload(p.Payload)
	}
	s.offerThrown()
}

// handleAnswer takes a C0F, which answers a rejected click.
func (s *Set) handleAnswer(p *packet.ClientTransaction) {
	w := s.open
	if uint8(p.Window) == w.id && p.Action == w.rejected {
		w.locked = false
	}
}

// activeWindow is the open window, if it has this id and is not locked. Its block
// may have been broken earlier in the tick, and must then be given nothing more.
func (s *Set) activeWindow(id uint8) *window {
	s.CloseIfUnusable()
	w := s.open
	if w.id == id && !w.locked {
		return w
	}
	return nil
}

// handleClick carries out the click. The client's claim only decides
// whether it is told the outcome.
func (s *Set) handleClick(click *packet.Click) {
	w := s.activeWindow(click.Window)
	if w == nil {
		return
	}
	c := inventory.Click{Slot: int(click.Slot), Button: int(click.Button), Mode: inventory.Mode(click.Mode)}
	if w.screen.Picked != nil {
		s.pickFromMenu(w, click, c)
		return
	}
	if s.player.Mode == entity.Spectator {
		w.sendAll()
		return
	}
	if !s.client.AllowsClick(c, w.StackAt(c.Slot), w == s.own) || s.open != w {
		s.takeBack(w, click)
		return
	}
	result, predictable := s.click(w, c)
	accepted := predictable && result.Equal(click.Item)
	s.client.Send(&packet.ServerTransaction{Transaction: packet.Transaction{Window: int8(w.id), Action: click.Action, Accepted: accepted}})
	if accepted {
		w.Absorb()
		return
	}
	w.locked, w.rejected = true, click.Action
	w.sendAll()
}

// click is Window.Click within the limits on tags.
func (s *Set) click(w *window, c inventory.Click) (result item.Stack, predictable bool) {
	err := s.client.AdmitNearby(w.Outgoing(c))
	if err != nil {
		s.tellRefusal("The item is not moved: ", err)
		return w.Reject()
	}
	const doubleChest = 2 * inventory.ChestSize
	before := w.SharedTags(make([]*item.Tag, 0, doubleChest))
	result, predictable = w.Click(c)
	if w.screen.Clicked != nil {
		w.screen.Clicked()
	}
	for i, tag := range w.SharedTags(make([]*item.Tag, 0, doubleChest)) {
		if tag != before[i] {
			s.client.NoteShown(tag)
		}
	}
	return result, predictable
}

// handleCloseWindow leaves a stack on the cursor if there is no room to drop it.
func (s *Set) handleCloseWindow() {
	cursor := &s.player.Inventory.Cursor
	err := s.client.AdmitNearby(cursor.Tag)
	if err == nil {
		s.closeOpen()
		return
	}
	kept := cursor.Take(cursor.Size())
	s.closeOpen()
	*cursor = kept
	s.Refuse("The item stays on your cursor: ", err)
}
