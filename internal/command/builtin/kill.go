package builtin

import (
	"mc47/internal/command"
)

var kill = command.Command{
	Name: "kill", Usage: "[target]", UsageKey: "commands.kill.usage",
	Permission: command.Cheats, Destructive: true, Repeated: command.Word(1), Run: runKill,
}

var killed = phrase("commands.kill.successful", "Killed %s")

func runKill(c *command.Call) error {
	e := c.EntityOrSelf()
	if c.Failed() {
		return c.Err()
	}
	if e.Living != nil {
		e.Living.Kill()
	} else {
		e.Discard()
	}
	c.Announce(killed.With(command.DisplayName(e)))
	return nil
}
