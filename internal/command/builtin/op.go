package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var op = command.Command{
	Name: "op", Usage: "<player>", UsageKey: "commands.op.usage",
	Permission: command.Moderators, ServerWide: true, Repeated: command.Word(1), Run: runOp,
}

var opped = phrase("commands.op.success", "Opped %s")

func runOp(c *command.Call) error {
	p := readAccount(c)
	c.End()
	if c.Failed() {
		return c.Err()
	}
	announceSaved(c, c.Game.Lists().Op(p), opped.With(text.Of(p.String())))
	return nil
}
