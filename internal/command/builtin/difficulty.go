package builtin

import (
	"mc47/internal/command"
	"mc47/internal/world"
)

var difficulty = command.Command{
	Name: "difficulty", Usage: "<peaceful|easy|normal|hard>", UsageKey: "commands.difficulty.usage",
	Permission: command.Cheats, Run: runDifficulty,
}

var difficultySet = phrase("commands.difficulty.success", "Set game difficulty to %s")

func runDifficulty(c *command.Call) error {
	names := []string{"peaceful", "easy", "normal", "hard"}
	level := c.Numbered(names, []string{"p", "e", "n", "h"})
	if c.Failed() {
		return c.Err()
	}
	c.World.SetDifficulty(world.Difficulty(level))
	name := phrase("options.difficulty."+names[level], names[level])
	c.Announce(difficultySet.With(name.With()))
	return nil
}
