package builtin

import (
	"mc47/internal/command"
)

var tell = command.Command{
	Name: "tell", Aliases: []string{"msg", "w"}, Usage: "<player> <message>", UsageKey: "commands.message.usage",
	Permission: command.Anyone, WideIfTyped: true, Repeated: command.Word(1), Run: runTell,
}

var (
	whisperHeard  = phrase("commands.message.display.incoming", "%s whispers to you: %s")
	whisperSent   = phrase("commands.message.display.outgoing", "You whisper to %s: %s")
	whisperToSelf = phrase("commands.message.sameTarget", "You can't send a private message to yourself!")
)

func runTell(c *command.Call) error {
	to, message := c.Player(), c.Message(!c.FromPlayer())
	if c.Failed() {
		return c.Err()
	}
	if c.FromPlayer() && c.Sender.Entity.Player == to.Player {
		return command.Refuse(whisperToSelf)
	}
	c.SpendOnMessage(message)
	to.Tell(command.Fit(command.Aside(whisperHeard.With(c.SenderName(), message))))
	c.Tell(command.Aside(whisperSent.With(command.DisplayName(&to.Player.Entity), message)))
	return nil
}
