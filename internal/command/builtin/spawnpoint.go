package builtin

import (
	"mc47/internal/command"
	"mc47/internal/geom"
	"mc47/internal/text"
)

var spawnpoint = command.Command{
	Name: "spawnpoint", Usage: "[player] [<x> <y> <z>]", UsageKey: "commands.spawnpoint.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runSpawnpoint,
}

var spawnPointSet = phrase("commands.spawnpoint.success", "Set %s's spawn point to (%s, %s, %s)")

func runSpawnpoint(c *command.Call) error {
	if c.Left() > 1 && c.Left() < 4 {
		return command.ErrUsage
	}
	s, given := c.PlayerOrSelf(), c.More()
	var pos geom.BlockPos
	if given {
		pos = c.BlockPos()
	}
	if c.Failed() {
		return c.Err()
	}
	p := s.Player
	if !given {
		pos = p.SenderBlock()
	}
	p.HomeAt, p.HomeInBed = &pos, false
	c.Announce(spawnPointSet.With(text.Of(p.Name), text.Number(pos.X), text.Number(pos.Y), text.Number(pos.Z)))
	return nil
}
