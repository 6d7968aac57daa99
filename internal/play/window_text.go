package play

import (
	"strings"
	"unicode"

	"github.com/Tnze/go-mc/chat"

	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/strict"
)

const (
	maxItemName    = 30  // UTF-16 units
	maxTitleRunes  = 256 // far more than a window shows, and it fits any packet
	positionHotbar = 2
)

func (s *Session) handlePayload(p packet.Payload) {
	data := wire.Reader(p.Data)
	switch p.Channel {
	case "REGISTER", "UNREGISTER":
		if s.game.Settings.Rules.Reconciliation {
			s.referee.reconciles = strict.Subscribes(p, s.referee.reconciles)
		}
	case "MC|ItemName":
		var name string
		if len(p.Data) > 0 {
			data.String(&name, wire.MaxString)
		}
		name = strings.Map(printable, name)
		if data.Err() == nil && wire.UTF16Len(name) <= maxItemName {
			s.windows.open.Rename(name)
		}
	case "MC|BEdit", "MC|BSign":
		err := s.writeBook(p)
		if err != nil {
			s.refuse("The book is not saved: ", err)
		}
	}
}

func (s *Session) writeBook(p packet.Payload) error {
	data, carried := wire.Reader(p.Data), &s.Player.Inventory
	var draft item.Stack
	data.Item(&draft)
	if data.Err() != nil {
		return data.Err()
	}
	s.zone.Realm.meter.noteBuilt(draft.Tag)
	err := s.admitToInventory(draft.Tag)
	if err != nil {
		return err
	}
	if p.Channel == "MC|BEdit" {
		return carried.EditBook(draft)
	}
	return carried.SignBook(draft, s.Player.Name)
}

// printable drops the characters that a player cannot type.
func printable(r rune) rune {
	if r == '§' || r < ' ' || r == unicode.MaxASCII {
		return -1
	}
	return r
}

// OpenBook has a player's client show the written book in its hand.
func (c client) OpenBook(changed bool) {
	if changed {
		c.sendHeldStack()
	}
	c.send(&packet.ServerPayload{Payload: packet.Payload{Channel: "MC|BOpen"}})
}

// ShowLocked tells a player that it lacks a container's key.
func (c client) ShowLocked(screen inventory.Screen) {
	c.tellAt(positionHotbar, packet.ChatOf(chat.TranslateMsg("container.isLocked", title(screen))))
	c.send(&packet.Sound{Sound: "random.door_close", X: int32(c.Player.Pos.X * 8), Y: int32(c.Player.Pos.Y * 8), Z: int32(c.Player.Pos.Z * 8), Volume: 1, Pitch: 63})
}

func (c client) Decline() {
	c.tellAt(positionHotbar, packet.ChatOf(chat.Text("This item does nothing on this server")))
	c.sendInventory()
}

func title(screen inventory.Screen) chat.Message {
	if name := []rune(screen.Name); len(name) > 0 {
		return chat.Text(string(name[:min(len(name), maxTitleRunes)]))
	}
	return chat.TranslateMsg(screen.Title)
}
