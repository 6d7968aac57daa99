package builtin

import (
	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/text"
)

var pardonIP = command.Command{
	Name: "pardon-ip", Usage: "<banned address>", UsageKey: "commands.unbanip.usage",
	Permission: command.Moderators, ServerWide: true, Run: runPardonIP,
	Suggest: command.Suggestions{"banned address": func(c *command.Call) []string { return c.Game.Lists().IPBans.Names() }},
}

var (
	pardonedAddress   = phrase("commands.unbanip.success", "Unbanned IP address %s")
	noAddressToPardon = phrase("commands.unbanip.invalid", "You have entered an invalid IP address")
	addressNotBanned  = text.Phrase{English: "%s is not banned"}
)

func runPardonIP(c *command.Call) error {
	address, err := access.ParseAddress(c.Word())
	if err != nil {
		c.Fail(command.Refuse(noAddressToPardon))
	}
	c.End()
	return removeEntry(c, c.Game.Lists().IPBans, access.Entry{Address: address}, pardonedAddress, addressNotBanned)
}
