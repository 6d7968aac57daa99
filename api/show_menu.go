package api

import (
	"cmp"
	"fmt"

	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/play"
)

const menuColumns, maxMenuRows = 9, 6

// Menu is a chest window whose items are buttons. No click moves an item, in it or in the inventory below.
// Any number of players may have it open, and they see its changes. It needs no closing.
type Menu struct {
	server  *Server
	title   string
	slots   []item.Stack
	actions []func(*MenuClick)
}

// MenuClick is a click on a button of a menu.
type MenuClick struct {
	// Player is who clicks.
	Player *Player
	// Slot is the button's.
	Slot int
	// Right is set for the right button.
	Right bool
	// Shift is set for a shift-click.
	Shift bool
}

// NewMenu makes an empty menu of 1 to 6 rows, with 9 slots in each.
func (s *Server) NewMenu(title string, rows int) (*Menu, error) {
	if rows < 1 || rows > maxMenuRows {
		return nil, fmt.Errorf("a menu has 1 to %d rows, not %d", maxMenuRows, rows)
	}
	size := rows * menuColumns
	return &Menu{server: s, title: cmp.Or(title, " "), slots: make([]item.Stack, size), actions: make([]func(*MenuClick), size)}, nil
}

// Set puts a button into a slot, counted by rows from 0. With nil for clicked it is only shown.
func (m *Menu) Set(slot int, it Item, clicked func(*MenuClick)) error {
	if slot < 0 || slot >= len(m.slots) {
		return fmt.Errorf("the menu's slots are from 0 to %d, not %d", len(m.slots)-1, slot)
	}
	stack, err := it.stack()
	if err == nil {
		m.slots[slot], m.actions[slot] = stack, clicked
	}
	return err
}

// OpenMenu shows the player a menu, in place of any other window. Going to another world closes it.
func (p *Player) OpenMenu(m *Menu) {
	if m == nil {
		return
	}
	screen := inventory.Screen{
		Type: "minecraft:container", Name: m.title, Slots: len(m.slots),
		Window: func(carried *inventory.Player, user inventory.User) *inventory.Window {
			return inventory.Storage(carried, user, m.slots)
		},
		Usable: func() bool { return !m.server.scope.Closed() },
		Picked: func(c inventory.Click) { m.pick(p, c) },
	}
	p.change(func(s *play.Session) {
		if s.Player.Alive() {
			s.Windows().Open(screen)
		}
	})
}

func (m *Menu) pick(p *Player, c inventory.Click) {
	clicked := m.actions[c.Slot]
	if clicked != nil {
		click := &MenuClick{Player: p, Slot: c.Slot, Right: c.Button == inventory.Right, Shift: c.Mode == inventory.Shift}
		m.server.report("a menu", func() { clicked(click) })
	}
}

// CloseWindow closes the menu, the chest or the like that the player has open.
func (p *Player) CloseWindow() {
	if p.Online() {
		p.session.Windows().Dismiss()
	}
}
