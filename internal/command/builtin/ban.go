package builtin

import (
	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/net/kick"
	"mc47/internal/text"
)

var ban = command.Command{
	Name: "ban", Usage: "<player> [reason]", UsageKey: "commands.ban.usage",
	Permission: command.Moderators, ServerWide: true, Destructive: true, Repeated: command.Word(1), Run: runBan,
}

var banned = phrase("commands.ban.success", "Banned player %s")

func runBan(c *command.Call) error {
	p, entry := readAccount(c), access.NewBan(c.Sender.Name, readReason(c))
	if c.Failed() {
		return c.Err()
	}
	bans := c.Game.Lists().Bans
	entry.Player = p
	saving := bans.Add(entry)
	for _, s := range c.Game.Sessions() {
		if bans.Covers(entry, s.Identity()) {
			s.Kick(kick.Banned.Saying("You are banned from this server."))
		}
	}
	announceSaved(c, saving, banned.With(text.Of(p.String())))
	return nil
}
