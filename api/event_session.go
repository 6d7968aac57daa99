package api

import (
	"slices"

	"mc47/internal/event"
	"mc47/internal/play"
	"mc47/internal/text"
)

// LoginEvent comes before a player joins whom the bans and the whitelist admit.
type LoginEvent struct {
	// Name is the player's.
	Name string
	// UUID is the one that its Player will have.
	UUID string
	// Address is the IP address that it connects from.
	Address string
	// Reason is what a cancel shows it, and may be changed.
	Reason string
	// Cancelled turns it away.
	Cancelled bool
}

// OnLogin listens for players who are about to join.
func (s *Server) OnLogin(listener func(*LoginEvent)) (off func()) {
	return s.scope.Track(s.game.LoggingIn.On(func(in *play.LoginEvent) {
		out := &LoginEvent{Name: in.Name, UUID: in.UUID.String(), Address: in.Address.String(), Reason: in.Reason, Cancelled: in.Cancelled}
		s.offer("OnLogin", &in.Cancelled, &out.Cancelled, func() { listener(out) })
		in.Reason = text.Clip(out.Reason, maxReason)
	}))
}

// JoinEvent comes once a player is in the world.
type JoinEvent struct {
	// Player is who has come.
	Player *Player
	// Silent leaves out the message that tells the others.
	Silent bool
}

// OnJoin listens for players who have joined.
func (e *Events) OnJoin(listener func(*JoinEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.Passage] { return r.Events.Join }
	return listen(e, hookOf, func(in *play.Passage) {
		out := &JoinEvent{Player: e.server.player(in.Session), Silent: in.Silent}
		e.report("OnJoin", func() { listener(out) })
		in.Silent = out.Silent
	})
}

// QuitEvent comes as a player leaves, while it is still online.
type QuitEvent struct {
	// Player is who leaves.
	Player *Player
	// Silent leaves out the message that tells the others.
	Silent bool
}

// OnQuit listens for players who leave, for whatever reason.
func (e *Events) OnQuit(listener func(*QuitEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.Passage] { return r.Events.Quit }
	return listen(e, hookOf, func(in *play.Passage) {
		out := &QuitEvent{Player: e.server.player(in.Session), Silent: in.Silent}
		e.report("OnQuit", func() { listener(out) })
		in.Silent = out.Silent
	})
}

// CommandEvent comes before a command that a player has typed is looked up.
type CommandEvent struct {
	// Player is who typed it.
	Player *Player
	// Line is without the slash, and may be changed.
	Line string
	// Cancelled drops it without an answer.
	Cancelled bool
}

// OnCommand listens for the commands that players type.
func (e *Events) OnCommand(listener func(*CommandEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.CommandEvent] { return r.Events.Command }
	return listen(e, hookOf, func(in *play.CommandEvent) {
		out := &CommandEvent{Player: e.server.player(in.Session), Line: in.Line}
		if e.offer("OnCommand", &in.Cancelled, &out.Cancelled, func() { listener(out) }) {
			in.Line = out.Line
		}
	})
}

// PluginMessageEvent tells of bytes that a client, or the proxy, has sent on a channel. Trust neither name nor data.
type PluginMessageEvent struct {
	// Player is on whose connection they came.
	Player *Player
	// Channel is such as MC|Brand or BungeeCord.
	Channel string
	// Data is the plugin's own copy.
	Data []byte
}

// OnPluginMessage listens for messages on all channels.
func (e *Events) OnPluginMessage(listener func(*PluginMessageEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.PluginMessage] { return r.Events.Messaged }
	return listen(e, hookOf, func(in *play.PluginMessage) {
		out := &PluginMessageEvent{Player: e.server.player(in.Session), Channel: in.Channel, Data: slices.Clone(in.Data)}
		e.report("OnPluginMessage", func() { listener(out) })
	})
}
