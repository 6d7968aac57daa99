package builtin

import (
	"strings"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
)

var list = command.Command{
	Name: "list", Usage: "[uuids]", UsageKey: "commands.players.usage", Permission: command.Anyone, WideIfTyped: true, Run: runList,
}

var playersOnline = phrase("commands.players.list", "There are %s/%s players online:")

func runList(c *command.Call) error {
	withUUIDs := strings.EqualFold(c.Peek(), "uuids")
	var names []string
	for _, s := range c.Sessions() {
		name := s.Player.Name
		if withUUIDs {
			name += " (" + s.Player.UUID.String() + ")"
		}
		names = append(names, name)
	}
	c.Tell(playersOnline.With(text.Number(len(names)), text.Number(c.Game.Settings.MaxPlayers)))
	c.Tell(text.Of(strings.Join(names, ", ")))
	c.Count(entity.QueryResult, len(names))
	return nil
}
