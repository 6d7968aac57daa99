package builtin

import (
	"fmt"

	"mc47/internal/command"
)

var weather = command.Command{
	Name: "weather", Usage: "<clear|rain|thunder> [seconds]", UsageKey: "commands.weather.usage",
	Permission: command.Cheats, Run: runWeather,
}

func runWeather(c *command.Call) error {
	kind, seconds := c.OneOf("clear", "rain", "thunder"), 300+c.World.Rand.IntN(600)
	if c.More() {
		seconds = c.Int(1, 1_000_000)
	}
	c.End()
	if c.Failed() {
		return c.Err()
	}
	c.World.Weather.Set(kind != "clear", kind == "thunder", seconds*ticksPerSecond)
	changing := phrase("commands.weather."+kind, fmt.Sprintf("Changing the weather to %s for %d seconds", kind, seconds))
	c.Announce(changing.With())
	return nil
}
