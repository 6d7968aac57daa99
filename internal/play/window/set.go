// Package window speaks the protocol of windows with one client: opening and
// closing, clicks and their confirmation, the creative menu, books and anvils' names.
// What a click does to the slots is package inventory's.
package window

import (
	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

const (
	lastWindowID  = 100
	maxTitleRunes = 256 // far more than a window shows, and it fits any packet
)

// A few bytes from a client can ask for a window of 2 MB. So that this cannot
// hold up the game, a client that has had too many bytes of tags must wait.
const (
	maxTagDebt     = 4 << 20
	tagDebtPerTick = 32 << 10
)

// Client is what windows need of their player's session.
type Client interface {
	Send(packet.Packet)
	Tell(text.Component)
	// AllowsClick fires the event of a click on a slot, which holds a stack.
	AllowsClick(c inventory.Click, stack item.Stack, ownWindow bool) bool

	// These say why there is no room for a tag, in the inventory or in the world around.
	AdmitToInventory(*item.Tag) error
	AdmitNearby(*item.Tag) error

	// These charge the packet in hand for a tag that it has made, or has put before others.
	NoteBuilt(*item.Tag)
	NoteShown(*item.Tag)
}

// Set is a player's own window, and the one that it has open, for one life in one zone.
type Set struct {
	player *entity.Player
	client Client

	own, open     *window // the same while no other is open
	lastID        uint8
	tagDebt       int
	creativeDrops int          // rises with each, and falls by one a tick
	thrown        []item.Stack // by the click in hand, until listeners have been asked
	lifted        item.Stack   // the last with a tag that left a slot in the creative menu
}

// Start shows a player who has joined or respawned its inventory.
func Start(player *entity.Player, client Client) *Set {
	s := start(player, client)
	s.own.Introduce()
	return s
}

// Resume is Start for a player who has changed dimension. No slot is shown a second time.
func Resume(player *entity.Player, client Client) *Set {
	s := start(player, client)
	s.own.Absorb()
	return s
}

func start(player *entity.Player, client Client) *Set {
	s := &Set{player: player, client: client}
	s.own = &window{set: s}
	s.own.Window, s.open = inventory.Own(&player.Inventory, s.own), s.own
	s.own.sendAll()
	return s
}

// Open shows the window of a block.
func (s *Set) Open(screen inventory.Screen) {
	if s.tagDebt > maxTagDebt {
		return
	}
	for s.open != s.own { // a listener may open another as one closes
		s.dismiss()
	}
	s.lastID = s.lastID%lastWindowID + 1
	w := &window{id: s.lastID, set: s, screen: screen}
	w.Window, s.open = screen.Window(&s.player.Inventory, w), w
	opening := &packet.OpenWindow{Window: w.id, Type: screen.Type, Title: packet.ChatOf(Title(screen)), Slots: uint8(screen.Slots), Horse: packet.EntityID(screen.Horse)}
	if screen.Trades == nil {
		s.client.Send(opening)
	}
	if screen.Viewers != nil {
		screen.Viewers(+1)
	}
	w.sendAll()
	w.Introduce()
	if screen.Trades != nil { // vanilla opens this one after its slots
		s.client.Send(opening)
		w.sendTrades(screen.Trades)
	}
}

// Title is what players are shown as a screen's name.
func Title(screen inventory.Screen) text.Component {
	name := []rune(screen.Name)
	if len(name) == 0 {
		return text.Translate(screen.Title)
	}
	return text.Of(string(name[:min(len(name), maxTitleRunes)]))
}

// Update runs once a tick.
func (s *Set) Update() {
	s.creativeDrops = max(s.creativeDrops-1, 0)
	s.tagDebt = max(s.tagDebt-tagDebtPerTick, 0)
	for _, w := range [...]*window{s.own, s.open} {
		if w.owed {
			w.sendAll()
		}
	}
	s.player.Inventory.PutLooseAway()
	s.SendChanges()
	s.CloseIfUnusable()
}

// CloseIfUnusable closes a window whose block is gone or out of reach.
func (s *Set) CloseIfUnusable() {
	if !s.open.usable() {
		s.dismiss()
	}
}

// dismiss closes the open window on the client too.
func (s *Set) dismiss() {
	s.client.Send(&packet.CloseWindow{Window: s.open.id})
	s.closeOpen()
}

func (s *Set) closeOpen() {
	w := s.open
	s.open = s.own
	w.Close()
	if w.screen.Viewers != nil {
		w.screen.Viewers(-1)
	}
	if w.tookBack { // the client may have closed it before the correction came
		w.tookBack = false
		s.SendInventory()
	}
	s.offerThrown()
}

// CloseAll drops what lies on the cursor and in grids.
func (s *Set) CloseAll() {
	s.closeOpen()
	s.own.Close()
	s.offerThrown()
}

// SaveLoose adds to a saved player what CloseAll would drop.
func (s *Set) SaveLoose(saved *nbt.Compound) {
	s.player.Inventory.SaveLoose(saved, s.own.Window, s.open.Window)
}

// IngredientMemory is that of the tags from which the windows make their products.
func (s *Set) IngredientMemory() int {
	if s.open == s.own {
		return s.own.IngredientMemory()
	}
	return s.own.IngredientMemory() + s.open.IngredientMemory()
}

// SendInventory sends all of the player's own window.
func (s *Set) SendInventory() { s.own.sendAll() }

// SendInventoryChanges sends the changed slots of the player's own window, even while another is open.
func (s *Set) SendInventoryChanges() { s.own.Report() }

// SendChanges sends the changed slots of the open window.
func (s *Set) SendChanges() { s.open.Report() }

// AbsorbChanges takes it that the client has predicted the open window's changes.
func (s *Set) AbsorbChanges() { s.open.Absorb() }

// SendHeldStack sends the slot that is in the player's hand.
func (s *Set) SendHeldStack() { s.open.ShowSlot(s.open.HeldSlot(), *s.player.Inventory.Held()) }

// SendCursor tells the client what its cursor holds.
func (s *Set) SendCursor() {
	s.client.Send(&packet.SetSlot{Window: -1, Slot: -1, Item: s.player.Inventory.Cursor})
}

// Refuse tells the player why its change to an item is not taken, and undoes the change.
func (s *Set) Refuse(what string, cause error) {
	s.tellRefusal(what, cause)
	s.SendInventory()
}

func (s *Set) tellRefusal(what string, cause error) {
	s.client.Tell(text.Of(what + cause.Error()).Colored(text.Red))
}
