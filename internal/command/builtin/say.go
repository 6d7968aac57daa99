package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var say = command.Command{
	Name: "say", Usage: "<message>", UsageKey: "commands.say.usage", Permission: command.Speakers,
	Run: func(c *command.Call) error { return broadcast(c, announcement, c.Message(true)) },
}

var announcement = phrase("chat.type.announcement", "[%s] %s")

// broadcast has a reply only for those who cannot read the chat.
func broadcast(c *command.Call, format text.Phrase, message text.Component) error {
	if c.Failed() {
		return c.Err()
	}
	line := command.Fit(format.With(c.SenderName(), message))
	c.SpendOnMessage(line)
	c.Realm.Announce(line)
	c.LogChat(line)
	if c.FromOutside() {
		c.Tell(line)
	}
	return nil
}
