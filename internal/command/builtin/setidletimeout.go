package builtin

import (
	"math"

	"mc47/internal/command"
	"mc47/internal/text"
)

var setidletimeout = command.Command{
	Name: "setidletimeout", Usage: "<minutes>", UsageKey: "commands.setidletimeout.usage",
	Permission: command.Moderators, ServerWide: true, Run: runSetidletimeout,
}

var idleTimeoutSet = phrase("commands.setidletimeout.success", "Set the idle timeout to %s minutes")

func runSetidletimeout(c *command.Call) error {
	minutes := c.Int(0, math.MaxInt32)
	c.End()
	if c.Failed() {
		return c.Err()
	}
	c.Game.Settings.Policy.IdleMinutes = minutes
	c.Announce(idleTimeoutSet.With(text.Number(minutes)))
	return nil
}
