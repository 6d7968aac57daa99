package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var unmute = command.Command{
	Name: "unmute", Usage: "<muted player>",
	Permission: command.Moderators, ServerWide: true, Repeated: command.Word(1), Run: runUnmute,
	Suggest: command.Suggestions{"muted player": func(c *command.Call) []string { return c.Game.Lists().Mutes.Names() }},
}

func runUnmute(c *command.Call) error {
	mutes := c.Game.Lists().Mutes
	entry := readEntry(c, mutes)
	return removeEntry(c, mutes, entry, text.Phrase{English: "Unmuted player %s"}, text.Phrase{English: "%s is not muted"})
}
