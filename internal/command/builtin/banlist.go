package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var banlist = command.Command{
	Name: "banlist", Usage: "[ips|players]", UsageKey: "commands.banlist.usage",
	Permission: command.Moderators, ServerWide: true, Run: runBanlist,
}

var (
	bannedPlayers   = phrase("commands.banlist.players", "There are %s banned players:")
	bannedAddresses = phrase("commands.banlist.ips", "There are %s banned IP addresses:")
)

func runBanlist(c *command.Call) error {
	bans, heading := c.Game.Lists().Bans, bannedPlayers
	if c.More() && c.OneOf("ips", "players") == "ips" {
		bans, heading = c.Game.Lists().IPBans, bannedAddresses
	}
	if c.Failed() {
		return c.Err()
	}
	names := bans.Names()
	c.Tell(heading.With(text.Number(len(names))))
	c.TellNames(names)
	return nil
}
