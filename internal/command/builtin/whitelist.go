package builtin

import (
	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/text"
)

var whitelist = command.Command{
	Name: "whitelist", Usage: "<on|off|list|reload|add <player>|remove <listed player>>", UsageKey: "commands.whitelist.usage",
	Permission: command.Moderators, ServerWide: true, Repeated: command.Word(2), Run: runWhitelist,
	Suggest: command.Suggestions{"listed player": func(c *command.Call) []string { return c.Game.Lists().Whitelist.Names() }},
}

var (
	whitelistHeading  = phrase("commands.whitelist.list", "There are %s whitelisted players:")
	whitelisted       = phrase("commands.whitelist.add.success", "Added %s to the whitelist")
	unlisted          = phrase("commands.whitelist.remove.success", "Removed %s from the whitelist")
	notWhitelisted    = phrase("commands.whitelist.remove.failed", "%s is not on the whitelist")
	whitelistReloaded = phrase("commands.whitelist.reloaded", "Reloaded the whitelist")
	whitelistSwitched = map[string]text.Phrase{
		"on":  phrase("commands.whitelist.enabled", "Turned on the whitelist"),
		"off": phrase("commands.whitelist.disabled", "Turned off the whitelist"),
	}
)

// runWhitelist kicks nobody who is online already, as in vanilla.
func runWhitelist(c *command.Call) error {
	entries := c.Game.Lists().Whitelist
	verb := c.OneOf("on", "off", "list", "reload", "add", "remove")
	var newcomer access.Player
	switch verb {
	case "remove":
		return removeEntry(c, entries, readEntry(c, entries), unlisted, notWhitelisted)
	case "add":
		newcomer = readAccount(c)
	}
	if c.Failed() {
		return c.Err()
	}
	switch verb {
	case "add":
		saving := entries.Add(access.Entry{Player: newcomer})
		announceSaved(c, saving, whitelisted.With(text.Of(newcomer.String())))
	case "list":
		names := entries.Names()
		count := text.Number(len(names))
		c.Tell(whitelistHeading.With(count, count)) // vanilla's second number is of the players ever seen
		c.TellNames(names)
	case "reload":
		c.AnnounceAfter(whitelistReloaded.With(), entries.Reload())
	default:
		switchWhitelist(c, verb)
	}
	return nil
}

func switchWhitelist(c *command.Call, state string) {
	saving, lasting := c.Game.Lists().SwitchWhitelist(state == "on")
	reply := whitelistSwitched[state].With()
	if !lasting {
		reply = reply.Append(text.Of(" until the next start, when the white-list setting decides again"))
	}
	announceSaved(c, saving, reply)
}
