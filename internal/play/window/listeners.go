package window

import (
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

// takeBack answers a click that is not carried out. It accepts the click, since a
// rejection would lock the window for a round trip, and then corrects every slot.
func (s *Set) takeBack(w *window, click *packet.Click) {
	w.Reject()
	s.client.Send(&packet.ServerTransaction{Transaction: packet.Transaction{Window: int8(w.id), Action: click.Action, Accepted: true}})
	w.tookBack = w != s.own
	s.open.sendAll()
}

func (s *Set) pickFromMenu(w *window, click *packet.Click, c inventory.Click) {
	s.takeBack(w, click)
	if c.Slot >= 0 && c.Slot < w.screen.Slots && (c.Mode == inventory.Pick || c.Mode == inventory.Shift) {
		w.screen.Picked(c)
	}
}

// throwAway keeps listeners out of the middle of a click, where they could double an item.
func (s *Set) throwAway(stack item.Stack) {
	if s.player.Level.Offers.Drop.Heard() {
		s.thrown = append(s.thrown, stack)
	} else {
		s.player.Drop(stack)
	}
}

func (s *Set) offerThrown() {
	for len(s.thrown) > 0 {
		stack := s.thrown[0]
		s.thrown = s.thrown[1:]
		if s.player.MayThrowAway(stack) {
			s.player.Drop(stack)
		} else {
			s.player.Inventory.Keep(stack)
		}
	}
}

// Dismiss closes the open window, if there is one, on the client too.
func (s *Set) Dismiss() {
	if s.open != s.own {
		s.dismiss()
	}
}

// PutAway gives the inventory what CloseAll would drop.
func (s *Set) PutAway() {
	s.own.PutAway()
	s.open.PutAway()
}

// Tidied is a copy of the inventory as PutAway would leave it.
func (s *Set) Tidied() inventory.Player {
	tidied, _ := s.player.Inventory.Tidied(s.own.Window, s.open.Window)
	return tidied
}

// Clear empties the player's inventory, with what its windows have borrowed from it.
func (s *Set) Clear() {
	s.player.Inventory.Clear()
	s.own.ClearLent()
	s.open.ClearLent()
}

// InMenu reports whether the open window tells a plugin of its clicks.
func (s *Set) InMenu() bool { return s.open.screen.Picked != nil }
