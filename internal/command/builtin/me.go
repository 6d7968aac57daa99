package builtin

import (
	"mc47/internal/command"
)

var me = command.Command{
	Name: "me", Usage: "<message>", UsageKey: "commands.me.usage", Permission: command.Anyone,
	Run: func(c *command.Call) error { return broadcast(c, emote, c.Message(!c.FromPlayer())) },
}

var emote = phrase("chat.type.emote", "* %s %s")
