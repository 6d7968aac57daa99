package builtin

import (
	"mc47/internal/command"
)

var stopping = phrase("commands.stop.start", "Stopping the server")

func stop(control Control) command.Command {
	run := func(c *command.Call) error {
		if c.Failed() {
			return c.Err()
		}
		control.Stop()
		c.Announce(stopping.With())
		return nil
	}
	return command.Command{Name: "stop", UsageKey: "commands.stop.usage", Permission: command.Owners, ServerWide: true, Run: run}
}
