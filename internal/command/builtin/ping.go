package builtin

import (
	"mc47/internal/command"
)

var ping = command.Command{
	Name: "ping", Usage: "[player]", Permission: command.Anyone, WideIfTyped: true, Repeated: command.Word(1), Run: runPing,
}

func runPing(c *command.Call) error {
	s := c.PlayerOrSelf()
	if c.Failed() {
		return c.Err()
	}
	c.Tell(textf("%s's ping is %d ms", s.Player.Name, s.Ping().Milliseconds()))
	return nil
}
