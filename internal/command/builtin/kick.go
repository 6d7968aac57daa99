package builtin

import (
	"cmp"

	"mc47/internal/command"
	"mc47/internal/net/kick"
	"mc47/internal/text"
)

var kickPlayer = command.Command{
	Name: "kick", Usage: "<player> [reason]", UsageKey: "commands.kick.usage",
	Permission: command.Moderators, ServerWide: true, Destructive: true, Repeated: command.Word(1), Run: runKick,
}

var (
	kicked    = phrase("commands.kick.success", "Kicked %s from the game")
	kickedFor = phrase("commands.kick.success.reason", "Kicked %s from the game: '%s'")
)

func runKick(c *command.Call) error {
	s, reason := c.Player(), readReason(c)
	if c.Failed() {
		return c.Err()
	}
	s.Kick(kick.Other.Saying(cmp.Or(reason, "Kicked by an operator.")))
	name := text.Of(s.Player.Name)
	if reason == "" {
		c.Announce(kicked.With(name))
	} else {
		c.Announce(kickedFor.With(name, text.Of(reason)))
	}
	return nil
}
