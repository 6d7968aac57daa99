package builtin

import (
	"mc47/internal/command"
)

var pardon = command.Command{
	Name: "pardon", Usage: "<banned player>", UsageKey: "commands.unban.usage",
	Permission: command.Moderators, ServerWide: true, Repeated: command.Word(1), Run: runPardon,
	Suggest: command.Suggestions{"banned player": func(c *command.Call) []string { return c.Game.Lists().Bans.Names() }},
}

var (
	pardoned  = phrase("commands.unban.success", "Unbanned player %s")
	notBanned = phrase("commands.unban.failed", "Could not unban player %s, who is not banned")
)

func runPardon(c *command.Call) error {
	bans := c.Game.Lists().Bans
	entry := readEntry(c, bans)
	c.End()
	return removeEntry(c, bans, entry, pardoned, notBanned)
}
