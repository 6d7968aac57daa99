package builtin

import (
	"mc47/internal/command"
)

var toggledownfall = command.Command{
	Name: "toggledownfall", UsageKey: "commands.downfall.usage", Permission: command.Cheats, Run: runToggledownfall,
}

var downfallToggled = phrase("commands.downfall.success", "Toggled downfall")

func runToggledownfall(c *command.Call) error {
	c.World.Weather.Raining = !c.World.Weather.Raining
	c.Announce(downfallToggled.With())
	return nil
}
