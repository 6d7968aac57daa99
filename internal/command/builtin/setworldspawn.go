package builtin

import (
	"mc47/internal/command"
)

var setworldspawn = command.Command{
	Name: "setworldspawn", Usage: "[<x> <y> <z>]", UsageKey: "commands.setworldspawn.usage",
	Permission: command.Cheats, Run: runSetworldspawn,
}

// workPerSpawnMove pays for holding the spawn chunks anew.
const workPerSpawnMove = 100_000

var worldSpawnSet = phrase("commands.setworldspawn.success", "Set the world spawn point to (%s, %s, %s)")

func runSetworldspawn(c *command.Call) error {
	pos := c.Sender.Block
	if c.More() {
		pos = c.BlockPos()
	} else {
		c.Self()
	}
	c.End()
	c.Fail(c.Afford(workPerSpawnMove))
	if c.Failed() {
		return c.Err()
	}
	if c.World == c.Realm.Home().World {
		c.Realm.SetSpawn(pos)
	} else {
		c.Realm.PointCompasses(pos)
	}
	c.Announce(worldSpawnSet.With(coordinates(pos)...))
	return nil
}
