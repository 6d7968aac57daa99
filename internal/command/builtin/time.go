package builtin

import (
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
)

var timeOfDay = command.Command{
	Name: "time", Usage: "<set <day|night|<ticks>>|add <ticks>|query <daytime|gametime>>", UsageKey: "commands.time.usage",
	Permission: command.Cheats, Run: runTime,
}

var (
	timeSet   = phrase("commands.time.set", "Set the time to %s")
	timeAdded = phrase("commands.time.added", "Added %s to the time")
	timeIs    = phrase("commands.time.query", "Time is %s")
)

func runTime(c *command.Call) error {
	const day, night = 1000, 13000
	verb := c.OneOf("set", "add", "query")
	var ticks int64
	switch {
	case verb == "query":
		clocks := map[string]int64{"daytime": c.World.TimeOfDay, "gametime": c.World.Age}
		ticks = clocks[c.OneOf("daytime", "gametime")]
	case verb == "set" && c.Take("day"):
		ticks = day
	case verb == "set" && c.Take("night"):
		ticks = night
	default:
		ticks = int64(c.Int(0, math.MaxInt32))
	}
	if c.Failed() {
		return c.Err()
	}
	switch verb {
	case "set":
		c.World.TimeOfDay = ticks
		c.Announce(timeSet.With(text.Number(ticks)))
	case "add":
		c.World.TimeOfDay += ticks
		c.Announce(timeAdded.With(text.Number(ticks)))
	case "query":
		c.Count(entity.QueryResult, int(ticks%math.MaxInt32))
		c.Announce(timeIs.With(text.Number(ticks)))
	}
	return nil
}
