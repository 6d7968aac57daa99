package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

func reload(control Control) command.Command {
	read := func() (text.Component, error) {
		report, err := control.Reload()
		return text.Of(report), err
	}
	run := func(c *command.Call) error {
		if c.Failed() {
			return c.Err()
		}
		c.AnnounceLongJob(text.Of("Reloading the settings and lists"), read, control.Between)
		return nil
	}
	return command.Command{Name: "reload", Permission: command.Owners, ServerWide: true, Run: run}
}
