package api

import (
	"regexp"

	"mc47/internal/command"
	"mc47/internal/text"
)

// These codes colour or style the rest of any string that players are shown. Players cannot type them.
const (
	Black       = "§0"
	DarkBlue    = "§1"
	DarkGreen   = "§2"
	DarkAqua    = "§3"
	DarkRed     = "§4"
	DarkPurple  = "§5"
	Gold        = "§6"
	Gray        = "§7"
	DarkGray    = "§8"
	Blue        = "§9"
	Green       = "§a"
	Aqua        = "§b"
	Red         = "§c"
	LightPurple = "§d"
	Yellow      = "§e"
	White       = "§f"
	Bold        = "§l"
	Underlined  = "§n"
	Italic      = "§o"
	Reset       = "§r"
)

var colourCode = regexp.MustCompile(`§.?`)

// Text is one part of a chat message. It takes at most one of Run, Suggest and URL.
type Text struct {
	// Text is the words.
	Text string
	// Hover is shown while the pointer is on them.
	Hover string
	// Run is a line that a click sends, such as /queue sword.
	Run string
	// Suggest is a line that a click puts into the chat box.
	Suggest string
	// URL is a page that a click opens.
	URL string
}

// chatOf is never too long for a packet.
func chatOf(message string) text.Component { return command.Fit(text.Of(message)) }

func richChatOf(parts []Text) text.Component {
	message := text.Of("")
	for _, part := range parts {
		message.Extra = append(message.Extra, part.component())
	}
	return command.Fit(message)
}

func (t Text) component() text.Component {
	c := text.Of(t.Text)
	if t.Hover != "" {
		c = c.OnHover(text.ShowText, text.Of(t.Hover))
	}
	switch {
	case t.Run != "":
		return c.OnClick(text.RunCommand, t.Run)
	case t.Suggest != "":
		return c.OnClick(text.SuggestCommand, t.Suggest)
	case t.URL != "":
		return c.OnClick(text.OpenURL, t.URL)
	}
	return c
}
