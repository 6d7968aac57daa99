package builtin

import (
	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/text"
)

var mute = command.Command{
	Name: "mute", Usage: "<player> [duration]",
	Permission: command.Moderators, ServerWide: true, Destructive: true, Repeated: command.Word(1), Suggest: suggestTerm, Run: runMute,
}

func runMute(c *command.Call) error {
	entry := access.NewBan(c.Sender.Name, "Muted by an operator.")
	entry.Player = readAccount(c)
	end := ""
	if c.More() {
		entry.Expires = entry.Created.Add(readTerm(c))
		end = until(entry.Expires)
	}
	if c.Failed() {
		return c.Err()
	}
	mutes := c.Game.Lists().Mutes
	saving := mutes.Add(entry)
	for _, s := range c.Game.Sessions() {
		if mutes.Covers(entry, s.Identity()) {
			s.Tell(text.Of("You are muted" + end).Colored(text.Red))
		}
	}
	announceSaved(c, saving, textf("Muted player %s%s", entry.Player, end))
	return nil
}

// unlessMuted refuses a command that speaks to a player who may not.
func unlessMuted(cmd command.Command) command.Command {
	speak := cmd.Run
	cmd.Run = func(c *command.Call) error {
		if c.FromPlayer() {
			c.Fail(c.Self().Mute())
		}
		return speak(c)
	}
	return cmd
}
