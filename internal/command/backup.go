package command

import "fmt"

// backUp replies once the archive is whole. A player is first told that it has begun.
func backUp(c *call) (string, error) {
	err := c.done()
	if err != nil {
		return "", err
	}
	c.game.Commit()
	c.lengthy = true
	c.waitFor = func() error {
		path, err := c.control.BackUp()
		if err != nil {
			return fmt.Errorf("The backup failed: %w", err)
		}
		c.outcomes = []outcome{{reply: "Backed up the world to " + path}}
		return nil
	}
	return "Backing up the world", nil
}

// reportLater is for a wait so long that not even a stepped or recorded tick may share it.
func (c *call) reportLater() {
	c.tellSender()
	go func() {
		c.awaitDisk()
		c.control.Between(c.report)
	}()
}
