package builtin

import (
	"strings"

	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/net/kick"
	"mc47/internal/text"
)

var banIP = command.Command{
	Name: "ban-ip", Usage: "<address or player> [reason]", UsageKey: "commands.banip.usage",
	Permission: command.Moderators, ServerWide: true, Run: runBanIP,
	Suggest: command.Suggestions{"address or player": (*command.Call).PlayerNames},
}

var (
	bannedAddress   = phrase("commands.banip.success", "Banned IP address %s")
	bannedAddressOf = phrase("commands.banip.success.players", "Banned IP address %s belonging to %s")
	noAddressToBan  = phrase("commands.banip.invalid", "You have entered an invalid IP address or a player that is not online")
)

func runBanIP(c *command.Call) error {
	word, entry := c.Word(), access.NewBan(c.Sender.Name, readReason(c))
	if c.Failed() {
		return c.Err()
	}
	entry.Address, _ = access.ParseAddress(word)
	if !entry.Address.IsValid() {
		s := c.Online(word)
		if s == nil {
			return command.Refuse(noAddressToBan)
		}
		entry.Address = s.Address()
	}
	saving := c.Game.Lists().IPBans.Add(entry)
	var names []string
	for _, s := range c.Game.Sessions() {
		if s.Address() == entry.Address {
			s.Kick(kick.Banned.Saying("You have been IP banned."))
			names = append(names, s.Player.Name)
		}
	}
	address := text.Of(entry.String())
	if len(names) == 0 {
		announceSaved(c, saving, bannedAddress.With(address))
	} else {
		announceSaved(c, saving, bannedAddressOf.With(address, text.Of(strings.Join(names, ", "))))
	}
	return nil
}
