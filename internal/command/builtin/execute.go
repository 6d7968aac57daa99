package builtin

import (
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/text"
	"mc47/internal/world"
)

var execute = command.Command{
	Name: "execute", Usage: "<target> <x> <y> <z> <command> OR /execute <target> <x> <y> <z> detect <x> <y> <z> <block> <data> <command>",
	UsageKey: "commands.execute.usage", Permission: command.Cheats, Repeated: command.Word(1), Run: runExecute,
}

var executeFailed = phrase("commands.execute.failed", "Failed to execute '%s' as %s")

func runExecute(c *command.Call) error {
	const detectWords = 6
	if c.Left() < 5 {
		return command.ErrUsage
	}
	e := c.Entity()
	if c.Failed() {
		return c.Err()
	}
	at, detected := c.Position(e.Pos, false), true
	if c.Left() > detectWords && c.Peek() == "detect" {
		c.Word()
		detected = detect(c, e.Level.World, at)
	}
	if c.Failed() {
		return c.Err()
	}
	name := command.NameOf(e)
	if !detected {
		return command.Refuse(executeFailed, text.Of("detect"), text.Of(name))
	}
	result := c.Execute(entity.Sender{
		Kind: c.Sender.Kind, Executed: true, Name: name, Permission: c.Sender.Permission,
		Level: e.Level, Pos: at, Block: at.Block(), Entity: e, Reply: c.Sender.Reply,
	})
	if c.Exhausted() {
		return command.ErrTooMuchWork
	}
	if result.Successes() == 0 {
		return command.Refuse(executeFailed, text.Of(c.Rest()), text.Of(name))
	}
	return nil
}

// detect reads a place, a block and its data, and reports whether that is what stands there.
func detect(c *command.Call, w *world.World, origin geom.Vec) bool {
	pos := c.Position(origin, false).Block()
	wanted := blockPattern{c.Block(), c.Int(anyData, 15)}
	return w.Column(pos.Chunk()) != nil && wanted.matches(w.Block(pos))
}
