package builtin

import (
	"mc47/internal/command"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

var tellraw = command.Command{
	Name: "tellraw", Usage: "<player> <json>", UsageKey: "commands.tellraw.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runTellraw,
}

var invalidJSON = phrase("commands.tellraw.jsonException", "Invalid json: %s")

func runTellraw(c *command.Call) error {
	to, message := c.Player(), readJSON(c)
	if c.Failed() {
		return c.Err()
	}
	to.TellRaw(message)
	return nil
}

// readJSON reads the rest of the line as JSON text, which is passed on as typed.
func readJSON(c *command.Call) packet.Chat {
	typed := packet.Chat(c.Verbatim())
	err := typed.Check()
	if err != nil {
		c.Fail(command.Refuse(invalidJSON, text.Of(err.Error())))
	}
	return typed
}
