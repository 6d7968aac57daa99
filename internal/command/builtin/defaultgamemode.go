package builtin

import (
	"mc47/internal/command"
)

var defaultgamemode = command.Command{
	Name: "defaultgamemode", Usage: "<survival|creative|adventure|spectator>", UsageKey: "commands.defaultgamemode.usage",
	Permission: command.Cheats, Run: runDefaultgamemode,
}

var defaultModeSet = phrase("commands.defaultgamemode.success", "The world's default game mode is now %s")

func runDefaultgamemode(c *command.Call) error {
	mode, name := readGameMode(c)
	if c.Failed() {
		return c.Err()
	}
	c.World.SetGameMode(int(mode))
	for _, zone := range c.Realm.Zones() {
		zone.Level.DefaultMode = mode
	}
	if c.Game.Settings.Policy.ForceGameMode {
		for _, s := range c.Realm.Sessions() {
			s.SetGameMode(mode)
		}
	}
	c.Announce(defaultModeSet.With(name))
	return nil
}
