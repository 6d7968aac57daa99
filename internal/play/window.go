package play

import (
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play/window"
	"mc47/internal/text"
)

const positionHotbar = 2

// windowClient is a session as its windows see it.
type windowClient struct{ *Session }

func (c windowClient) Send(p packet.Packet)                 { c.send(p) }
func (c windowClient) AdmitToInventory(tag *item.Tag) error { return c.admitToInventory(tag) }
func (c windowClient) AdmitNearby(tag *item.Tag) error      { return c.admitNearby(tag) }
func (c windowClient) NoteBuilt(tag *item.Tag)              { c.Realm().meter.noteBuilt(tag) }
func (c windowClient) NoteShown(tag *item.Tag)              { c.Realm().meter.noteShown(tag) }

// Windows are the player's. They are replaced when it is.
func (s *Session) Windows() *window.Set { return s.windows }

func (s *Session) showInventory() { s.windows = window.Start(s.Player, windowClient{s}) }

func (s *Session) sendHeldSlot() { s.send(&packet.HeldSlot{Slot: int8(s.Player.Inventory.Selected)}) }

// OpenWindow shows a player the window of a block.
func (c client) OpenWindow(screen inventory.Screen) { c.windows.Open(screen) }

// OpenBook has a player's client show the written book in its hand.
func (c client) OpenBook(changed bool) {
	if changed {
		c.windows.SendHeldStack()
	}
	c.send(&packet.ServerPayload{Payload: packet.Payload{Channel: "MC|BOpen"}})
}

// ShowLocked tells a player that it lacks a container's key.
func (c client) ShowLocked(screen inventory.Screen) {
	c.tellAt(positionHotbar, packet.ChatOf(text.Translate("container.isLocked", window.Title(screen))))
	c.send(&packet.Sound{Sound: "random.door_close", X: int32(c.Player.Pos.X * 8), Y: int32(c.Player.Pos.Y * 8), Z: int32(c.Player.Pos.Z * 8), Volume: 1, Pitch: 63})
}

func (c client) Decline() {
	c.tellAt(positionHotbar, packet.ChatOf(text.Of("This item does nothing on this server")))
	c.windows.SendInventory()
}
