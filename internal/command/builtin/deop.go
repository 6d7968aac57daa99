package builtin

import (
	"mc47/internal/command"
)

var deop = command.Command{
	Name: "deop", Usage: "<operator>", UsageKey: "commands.deop.usage",
	Permission: command.Moderators, ServerWide: true, Repeated: command.Word(1), Run: runDeop,
	Suggest: command.Suggestions{"operator": func(c *command.Call) []string { return c.Game.Lists().Ops.Names() }},
}

var (
	deopped     = phrase("commands.deop.success", "De-opped %s")
	notOperator = phrase("commands.deop.failed", "Could not de-op %s, who is not an operator")
)

func runDeop(c *command.Call) error {
	ops := c.Game.Lists().Ops
	entry := readEntry(c, ops)
	c.End()
	return removeEntry(c, ops, entry, deopped, notOperator)
}
