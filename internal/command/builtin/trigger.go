package builtin

import (
	"cmp"
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/score"
	"mc47/internal/text"
)

var trigger = command.Command{
	Name: "trigger", Usage: "<objective> <add|set> <value>", UsageKey: "commands.trigger.usage",
	Permission: command.Anyone, Run: runTrigger,
	Suggest: command.Suggestions{"objective": triggerNames},
}

var triggerNames = command.Objectives(func(criterion score.Criterion) bool { return criterion == score.Trigger })

var (
	onlyPlayersTrigger = phrase("commands.trigger.invalidPlayer", "Only players can use /trigger")
	noSuchTrigger      = phrase("commands.trigger.invalidObjective", "You have no trigger named %s")
	triggerDisabled    = phrase("commands.trigger.disabled", "The trigger %s is not enabled")
	noSuchTriggerMode  = phrase("commands.trigger.invalidMode", "%s is neither add nor set")
	triggered          = phrase("commands.trigger.success", "Changed the trigger %s with %s %s")
)

func runTrigger(c *command.Call) error {
	name, mode, amount := c.Word(), c.Word(), c.Word()
	e, board := c.Sender.Entity, c.Realm.Scores
	o := board.Objective(name)
	switch {
	case c.Failed():
		return c.Err()
	case e == nil || e.Player == nil:
		return command.Refuse(onlyPlayersTrigger)
	case o == nil || o.Criterion != score.Trigger:
		return command.Refuse(noSuchTrigger, text.Of(name))
	}
	n := int32(c.ParseInt(amount, math.MinInt32, math.MaxInt32))
	old, exists := e.Holder().Score(o)
	switch {
	case c.Failed():
		return c.Err()
	case !exists:
		return command.Refuse(noSuchTrigger, text.Of(name))
	case e.Holder().Locked(o):
		return command.Refuse(triggerDisabled, text.Of(name))
	case mode == "add":
		n += old
	case mode != "set":
		return command.Refuse(noSuchTriggerMode, text.Of(mode))
	}
	err := cmp.Or(board.Set(e.HolderName(), o, n), board.Lock(e.HolderName(), o, true))
	if err == nil && e.Player.Mode == entity.Creative {
		c.Announce(triggered.With(plain(name, mode, amount)...))
	}
	return err
}
