package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var (
	saveOff = savingSwitch("save-off", true, phrase("commands.save.disabled", "Turned off world auto-saving"))
	saveOn  = savingSwitch("save-on", false, phrase("commands.save.enabled", "Turned on world auto-saving"))
)

func savingSwitch(name string, off bool, reply text.Phrase) command.Command {
	run := func(c *command.Call) error {
		if c.Failed() {
			return c.Err()
		}
		c.Game.Save.SwitchOff(off) // not in the job, which the next command's could overtake
		c.AnnounceAfter(reply.With(), func() error {
			c.Game.Save.AwaitWrite()
			return nil
		})
		return nil
	}
	return command.Command{Name: name, UsageKey: "commands." + name + ".usage", Permission: command.Owners, ServerWide: true, Run: run}
}
