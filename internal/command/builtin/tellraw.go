package builtin

import (
	"mc47/internal/command"
)

var tellraw = command.Command{
	Name: "tellraw", Usage: "<player> <json>", UsageKey: "commands.tellraw.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runTellraw,
}

func runTellraw(c *command.Call) error {
	to := c.Player()
	message := c.JSON(to)
	if c.Failed() {
		return c.Err()
	}
	to.Tell(message)
	return nil
}
