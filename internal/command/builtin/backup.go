package builtin

import (
	"fmt"

	"mc47/internal/command"
	"mc47/internal/text"
)

// backup replies once the archive is whole. A player is first told that it has begun.
func backup(control Control) command.Command {
	pack := func() (text.Component, error) {
		path, err := control.BackUp()
		if err != nil {
			return text.Component{}, fmt.Errorf("The backup failed: %w", err)
		}
		return text.Of("Backed up the world to " + path), nil
	}
	run := func(c *command.Call) error {
		c.End()
		if c.Failed() {
			return c.Err()
		}
		c.Game.Commit()
		c.AnnounceLongJob(text.Of("Backing up the world"), pack, control.Between)
		return nil
	}
	return command.Command{Name: "backup", Permission: command.Owners, ServerWide: true, Run: run}
}
