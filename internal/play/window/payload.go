package window

import (
	"strings"
	"unicode"

	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

const maxItemName = 30 // UTF-16 units

func (s *Set) handlePayload(p packet.Payload) {
	data := wire.Reader(p.Data)
	switch p.Channel {
	case "MC|ItemName":
		var name string
		if len(p.Data) > 0 {
			data.String(&name, wire.MaxString)
		}
		name = strings.Map(printable, name)
		if data.Err() == nil && wire.UTF16Len(name) <= maxItemName {
			s.open.Rename(name)
		}
	case "MC|TrSel":
		var index int32
		data.I32(&index)
		if data.Err() == nil {
			s.open.SelectTrade(int(index))
		}
	case "MC|Beacon":
		var primary, secondary int32
		data.I32(&primary)
		data.I32(&secondary)
		if data.Err() == nil && s.player.Mode != entity.Spectator && s.open.screen.Clicked != nil && s.open.usable() {
			s.open.ChooseEffects(int(primary), int(secondary))
			s.open.screen.Clicked()
		}
	case "MC|BEdit", "MC|BSign":
		err := s.writeBook(p)
		if err != nil {
			s.Refuse("The book is not saved: ", err)
		}
	}
}

func (s *Set) writeBook(p packet.Payload) error {
	data, carried := wire.Reader(p.Data), &s.player.Inventory
	var draft item.Stack
	data.Item(&draft)
	if data.Err() != nil {
		return data.Err()
	}
	s.client.NoteBuilt(draft.Tag)
	err := s.client.AdmitToInventory(draft.Tag)
	if err != nil {
		return err
	}
	if p.Channel == "MC|BEdit" {
		return carried.EditBook(draft)
	}
	return carried.SignBook(draft, s.player.Name)
}

// printable drops the characters that a player cannot type.
func printable(r rune) rune {
	if r == '§' || r < ' ' || r == unicode.MaxASCII {
		return -1
	}
	return r
}
