package play

import (
	"github.com/Tnze/go-mc/chat"

	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

func (s *Session) handleWindowPacket(p packet.Packet) {
	switch p := p.(type) {
	case *packet.SelectSlot:
		if p.Slot >= 0 && p.Slot < inventory.HotbarSize {
			s.Player.Inventory.Selected = int(p.Slot)
		}
	case *packet.Click:
		s.handleClick(p)
	case *packet.ClientCloseWindow: // whichever it names
		s.handleCloseWindow()
	case *packet.CreativeSlot:
		s.handleCreativeSlot(p)
	case *packet.Enchant:
		if w := s.activeWindow(uint8(p.Window)); w != nil && s.Player.Mode != entity.Spectator {
			w.Press(int(p.Button))
			w.Report()
		}
	case *packet.ClientPayload:
		s.handlePayload(p.Payload)
	}
}

// handleAnswer takes a C0F, which answers a rejected click or a sequence number.
func (s *Session) handleAnswer(p *packet.ClientTransaction) {
	if w := s.windows.open; uint8(p.Window) == w.id && p.Action == w.rejected {
		w.locked = false
	}
	if s.referee != nil && p.Window == 0 {
		s.referee.sequence.Answer(p.Action)
	}
}

// activeWindow is the open window, if it has this id and is not locked. Its block
// may have been broken earlier in the tick, and must then be given nothing more.
func (s *Session) activeWindow(id uint8) *window {
	s.checkWindow()
	if w := s.windows.open; w.id == id && !w.locked {
		return w
	}
	return nil
}

// handleClick carries out the click. The client's claim only decides
// whether it is told the outcome.
func (s *Session) handleClick(click *packet.Click) {
	w := s.activeWindow(click.Window)
	if w == nil {
		return
	}
	if s.Player.Mode == entity.Spectator {
		w.sendAll()
		return
	}
	result, predictable := s.click(w, inventory.Click{Slot: int(click.Slot), Button: int(click.Button), Mode: inventory.Mode(click.Mode)})
	accepted := predictable && result.Equal(click.Item)
	s.send(&packet.ServerTransaction{Transaction: packet.Transaction{Window: int8(w.id), Action: click.Action, Accepted: accepted}})
	if accepted {
		w.Absorb()
		return
	}
	w.locked, w.rejected = true, click.Action
	w.sendAll()
}

// click is Window.Click within the limits on tags.
func (s *Session) click(w *window, c inventory.Click) (result item.Stack, predictable bool) {
	err := s.admitNearby(w.Outgoing(c))
	if err != nil {
		s.tellRefusal("The item is not moved: ", err)
		return w.Reject()
	}
	const doubleChest = 2 * inventory.ChestSize
	before := w.SharedTags(make([]*item.Tag, 0, doubleChest))
	result, predictable = w.Click(c)
	for i, tag := range w.SharedTags(make([]*item.Tag, 0, doubleChest)) {
		if tag != before[i] {
			s.zone.Realm.meter.noteShown(tag)
		}
	}
	return result, predictable
}

// handleCloseWindow leaves a stack on the cursor if there is no room to drop it.
func (s *Session) handleCloseWindow() {
	cursor := &s.Player.Inventory.Cursor
	err := s.admitNearby(cursor.Tag)
	if err == nil {
		s.closeWindow()
		return
	}
	kept := cursor.Take(cursor.Size())
	s.closeWindow()
	*cursor = kept
	s.refuse("The item stays on your cursor: ", err)
}

// refuse tells a player why its change to an item is not taken, and undoes the change.
func (s *Session) refuse(what string, cause error) {
	s.tellRefusal(what, cause)
	s.sendInventory()
}

func (s *Session) tellRefusal(what string, cause error) {
	s.Tell(chat.Text(what + cause.Error()).SetColor(chat.Red))
}
