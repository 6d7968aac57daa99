package bot

import (
	"regexp"
	"slices"

	"mc47/internal/item"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

const (
	ownSlots = 36 // of the player, at the end of each window
	maxChat  = 1000
)

// screen is what a client shows that has no bearing on its physics.
type screen struct {
	health                     float32
	chat, completions          []string
	title, subtitle, actionBar string
	scores                     scoreboard

	window      uint8
	windowTitle string
	slots       []item.Stack
}

func newScreen() screen { return screen{health: 20, scores: newScoreboard()} }

var colourCode = regexp.MustCompile(`§.?`)

func uncoloured(words string) string { return colourCode.ReplaceAllString(words, "") }

// plain has no table of translations, so it spells out only a line of chat.
func plain(chat packet.Chat) string {
	message, err := chat.Component()
	if err == nil && message.Kind == text.KindTranslation && message.Text == "chat.type.text" && len(message.With) == 2 {
		return uncoloured("<" + message.With[0].Plain() + "> " + message.With[1].Plain())
	}
	return uncoloured(dial.PlainText(chat))
}

func (s *screen) receive(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Health:
		s.health = p.Health
	case *packet.Message:
		s.showMessage(p)
	case *packet.Completions:
		s.completions = p.Matches
	case *packet.Title:
		s.showTitle(p)
	case *packet.OpenWindow:
		s.window, s.windowTitle, s.slots = p.Window, plain(p.Title), nil
	case *packet.CloseWindow, *packet.Respawn:
		s.closeWindow()
	case *packet.WindowItems:
		if p.Window == s.window && s.window != 0 {
			s.slots = slices.Clone(p.Items)
		}
	case *packet.SetSlot:
		if uint8(p.Window) == s.window && 0 <= p.Slot && int(p.Slot) < len(s.slots) {
			s.slots[p.Slot] = p.Item
		}
	default:
		s.scores.receive(p)
	}
}

func (s *screen) closeWindow() { s.window, s.windowTitle, s.slots = 0, "", nil }

func (s *screen) showMessage(p *packet.Message) {
	if p.Position != packet.PositionChat && p.Position != packet.PositionSystem {
		s.actionBar = plain(p.Message)
		return
	}
	s.chat = append(s.chat, plain(p.Message))
	s.chat = s.chat[max(len(s.chat)-maxChat, 0):]
}

func (s *screen) showTitle(p *packet.Title) {
	switch p.Action {
	case packet.ShowTitle:
		s.title = plain(p.Text)
	case packet.SetSubtitle:
		s.subtitle = plain(p.Text)
	case packet.ClearTitle, packet.ResetTitle:
		s.title, s.subtitle = "", ""
	}
}
