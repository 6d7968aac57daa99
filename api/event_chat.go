package api

import (
	"mc47/internal/event"
	"mc47/internal/play"
	"mc47/internal/text"
)

const maxLine = 1024 // UTF-16 units

// ChatEvent comes before a player's line of chat is logged and shown.
type ChatEvent struct {
	// Player is who speaks.
	Player *Player
	// Text may be changed, and is then cut at 1,024 characters.
	Text string
	// Cancelled drops the line.
	Cancelled bool
}

// OnChat listens for lines that are no commands.
func (e *Events) OnChat(listener func(*ChatEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.ChatEvent] { return r.Events.Chat }
	return listen(e, hookOf, func(in *play.ChatEvent) {
		out := &ChatEvent{Player: e.server.player(in.Session), Text: in.Text}
		if e.offer("OnChat", &in.Cancelled, &out.Cancelled, func() { listener(out) }) {
			in.Text = text.Clip(out.Text, maxLine)
		}
	})
}
