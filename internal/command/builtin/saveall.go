package builtin

import (
	"fmt"

	"mc47/internal/command"
)

var saveAll = command.Command{
	Name: "save-all", Usage: "[flush]", UsageKey: "commands.save.usage",
	Permission: command.Owners, ServerWide: true, Run: runSaveAll,
}

var savedWorld = phrase("commands.save.success", "Saved the world")

// runSaveAll replies once all is on the disk, with or without flush. It writes even
// after save-off, as on vanilla, where backup scripts rely on that.
func runSaveAll(c *command.Call) error {
	c.Take("flush")
	if c.Failed() {
		return c.Err()
	}
	c.Game.Commit()
	c.AnnounceAfter(savedWorld.With(), func() error {
		err := c.Game.Save.Flush()
		if err != nil {
			return fmt.Errorf("Saving failed: %w", err)
		}
		return nil
	})
	return nil
}
