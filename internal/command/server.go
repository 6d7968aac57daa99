package command

import (
	"fmt"
	"strconv"
	"strings"
)

var serverCommands = []command{
	{"help", anyone, help, "[command]"},
	{"list", anyone, list, ""},
	{"seed", cheats, seed, ""},
	{"stop", owners, stop, ""},
	{"tick", offstage, tick, "<freeze|unfreeze|status|step [ticks]>"},
	{"tps", cheats, tps, ""},
}

func help(c *call) (string, error) {
	if c.more() {
		// A number asks vanilla for a page. There is only one here.
		if _, err := strconv.Atoi(c.words[0]); err != nil {
			cmd, err := c.find(c.word())
			return "Usage: " + cmd.String(), err
		}
	}
	var lines []string
	for _, cmd := range c.commands {
		if c.may(cmd) {
			lines = append(lines, cmd.String())
		}
	}
	return strings.Join(lines, "\n"), nil
}

func list(c *call) (string, error) {
	names := c.playerNames()
	return fmt.Sprintf("There are %d/%d players online:\n%s", len(names), c.game.Settings.MaxPlayers, strings.Join(names, ", ")), nil
}

func seed(c *call) (string, error) {
	c.quiet = true
	return fmt.Sprintf("Seed: %d", c.zone().World.Seed), c.done()
}

func stop(c *call) (string, error) {
	if err := c.done(); err != nil {
		return "", err
	}
	c.control.Stop()
	return "Stopping the server", nil
}
