package builtin

import (
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
)

var list = command.Command{Name: "list", UsageKey: "commands.players.usage", Permission: command.Anyone, WideIfTyped: true, Run: runList}

var playersOnline = phrase("commands.players.list", "There are %s/%s players online:")

func runList(c *command.Call) error {
	names := c.PlayerNames()
	c.Tell(playersOnline.With(text.Number(len(names)), text.Number(c.Game.Settings.MaxPlayers)))
	c.TellNames(names)
	c.Count(entity.QueryResult, len(names))
	return nil
}
