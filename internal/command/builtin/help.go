package builtin

import (
	"strconv"

	"mc47/internal/command"
	"mc47/internal/text"
)

var help = command.Command{
	Name: "help", Aliases: []string{"?"}, Usage: "[command]", UsageKey: "commands.help.usage",
	Permission: command.Anyone, Run: runHelp,
}

func runHelp(c *command.Call) error {
	// A number asks vanilla for a page. There is only one here.
	_, notNumber := strconv.Atoi(c.Peek())
	if c.More() && notNumber != nil {
		cmd, err := c.Find(c.Word())
		if err != nil {
			return err
		}
		c.Tell(text.Of("Usage: " + cmd.String()))
		return nil
	}
	for _, cmd := range c.Permitted() {
		c.Tell(cmd.UsageText())
	}
	return nil
}
