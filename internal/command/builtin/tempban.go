package builtin

import (
	"mc47/internal/access"
	"mc47/internal/command"
)

var tempban = command.Command{
	Name: "tempban", Usage: "<player> <duration> [reason]",
	Permission: command.Moderators, ServerWide: true, Destructive: true, Repeated: command.Word(1), Suggest: suggestTerm, Run: runTempban,
}

func runTempban(c *command.Call) error {
	p, term, reason := readAccount(c), readTerm(c), readReason(c)
	if c.Failed() {
		return c.Err()
	}
	lists := c.Game.Lists()
	entry := access.NewBan(c.Sender.Name, reason)
	entry.Player, entry.Expires = p, entry.Created.Add(term)
	saving := lists.Bans.Add(entry)
	for _, s := range c.Game.Sessions() {
		if lists.Bans.Covers(entry, s.Identity()) {
			s.Kick(entry.Refusal())
		}
	}
	announceSaved(c, saving, textf("Banned player %s%s", p, until(entry.Expires)))
	return nil
}
