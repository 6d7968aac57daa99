package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var testfor = command.Command{
	Name: "testfor", Usage: "<target> [dataTag]", UsageKey: "commands.testfor.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runTestfor,
}

var (
	entityFound   = phrase("commands.testfor.success", "Found %s")
	entityDiffers = phrase("commands.testfor.failure", "%s does not have those data tags")
)

func runTestfor(c *command.Call) error {
	e, pattern := c.Entity(), c.DataTag("commands.testfor.tagError")
	if c.Failed() {
		return c.Err()
	}
	name := text.Of(command.NameOf(e))
	if !c.Matches(e, pattern) {
		return command.Refuse(entityDiffers, name)
	}
	c.Announce(entityFound.With(name))
	return nil
}
