package command

import (
	"fmt"
	"math"
	"strings"

	"mc47/internal/world"
)

var worldCommands = []command{
	{"difficulty", cheats, difficulty, "<peaceful|easy|normal|hard>"},
	{"gamerule", cheats, gamerule, "[rule] [value]"},
	{"setworldspawn", cheats, setworldspawn, "[<x> <y> <z>]"},
	{"time", cheats, timeOfDay, "<set <day|night|<ticks>>|add <ticks>|query <daytime|gametime>>"},
	{"weather", cheats, weather, "<clear|rain|thunder> [seconds]"},
}

func difficulty(c *call) (string, error) {
	names := []string{"peaceful", "easy", "normal", "hard"}
	level := c.numbered(names, []string{"p", "e", "n", "h"})
	if err := c.done(); err != nil {
		return "", err
	}
	c.zone().World.SetDifficulty(world.Difficulty(level))
	return "Set game difficulty to " + names[level], nil
}

func gamerule(c *call) (string, error) {
	rules := c.zone().World.Rules
	c.quiet = len(c.words) < 2
	if !c.more() {
		return strings.Join(c.ruleNames(), ", "), nil
	}
	rule := world.Rule(c.word())
	if !c.more() {
		if value, ok := rules[rule]; ok {
			return fmt.Sprintf("%s = %s", rule, value), nil
		}
		return "", fmt.Errorf("No game rule called '%s' is available", rule)
	}
	value := c.rest()
	if expected, ok := rule.Check(value); !ok {
		return "", fmt.Errorf("'%s' is not %s", value, expected)
	}
	c.zone().Realm.SetRule(rule, value)
	return "Game rule has been updated", nil
}

func (c *call) ruleNames() (names []string) {
	for _, name := range c.zone().World.Rules.Names() {
		names = append(names, string(name))
	}
	return names
}

func setworldspawn(c *call) (string, error) {
	pos := c.origin.Up(0.5).Block()
	if c.more() || c.session == nil {
		pos = c.blockPos()
	}
	if err := c.done(); err != nil {
		return "", err
	}
	c.zone().Realm.SetSpawn(pos)
	return fmt.Sprintf("Set the world spawn point to (%d, %d, %d)", pos.X, pos.Y, pos.Z), nil
}

func timeOfDay(c *call) (string, error) {
	const day, night = 1000, 13000
	w := c.zone().World
	verb := c.oneOf("set", "add", "query")
	var ticks int64
	switch {
	case verb == "query":
		ticks = map[string]int64{"daytime": w.TimeOfDay, "gametime": w.Age}[c.oneOf("daytime", "gametime")]
	case verb == "set" && c.take("day"):
		ticks = day
	case verb == "set" && c.take("night"):
		ticks = night
	default:
		ticks = int64(c.integer(0, math.MaxInt32))
	}
	if err := c.done(); err != nil {
		return "", err
	}
	switch verb {
	case "set":
		w.TimeOfDay = ticks
		return fmt.Sprintf("Set the time to %d", ticks), nil
	case "add":
		w.TimeOfDay += ticks
		return fmt.Sprintf("Added %d to the time", ticks), nil
	}
	return fmt.Sprintf("Time is %d", ticks), nil
}

func weather(c *call) (string, error) {
	kind, seconds := c.oneOf("clear", "rain", "thunder"), 300+c.zone().World.Rand.IntN(600)
	if c.more() {
		seconds = c.integer(1, 1_000_000)
	}
	if err := c.done(); err != nil {
		return "", err
	}
	c.zone().World.Weather.Set(kind != "clear", kind == "thunder", seconds*ticksPerSecond)
	return fmt.Sprintf("Changing the weather to %s for %d seconds", kind, seconds), nil
}
