package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var seed = command.Command{Name: "seed", UsageKey: "commands.seed.usage", Permission: command.Cheats, Run: runSeed}

var seedIs = phrase("commands.seed.success", "Seed: %s")

func runSeed(c *command.Call) error {
	if c.Failed() {
		return c.Err()
	}
	c.Tell(seedIs.With(text.Number(c.World.Seed)))
	return nil
}
