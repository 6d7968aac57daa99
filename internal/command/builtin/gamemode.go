package builtin

import (
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
	"mc47/internal/world"
)

var gamemode = command.Command{
	Name: "gamemode", Usage: "<survival|creative|adventure|spectator> [player]", UsageKey: "commands.gamemode.usage",
	Permission: command.Cheats, Repeated: command.Word(2), Run: runGamemode,
}

var (
	ownModeSet = phrase("commands.gamemode.success.self", "Set own game mode to %s")
	modeSet    = phrase("commands.gamemode.success.other", "Set %s's game mode to %s")
)

// runGamemode tells its target, and of senders only the console and RCON.
func runGamemode(c *command.Call) error {
	mode, modeName := readGameMode(c)
	s := c.PlayerOrSelf()
	if c.Failed() {
		return c.Err()
	}
	c.Spend(4 * command.WorkPerPacket)
	s.SetGameMode(mode)
	if c.World.Rules.On(world.SendCommandFeedback) {
		s.Tell(text.Translate("gameMode.changed"))
	}
	reply := modeSet.With(text.Of(s.Player.Name), modeName)
	switch {
	case c.FromOutside():
		c.Announce(reply)
	case c.FromPlayer() && c.Self() == s:
		c.Report(ownModeSet.With(modeName))
	default:
		c.Report(reply)
	}
	return nil
}

func readGameMode(c *command.Call) (mode entity.GameMode, name text.Component) {
	names := []string{"survival", "creative", "adventure", "spectator"}
	number := c.Numbered(names, []string{"s", "c", "a", "sp"})
	return entity.GameMode(number), phrase("gameMode."+names[number], names[number]).With()
}
