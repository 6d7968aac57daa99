package command

import "fmt"

var saveCommands = []command{
	{"backup", owners, backUp, ""},
	{"save-all", owners, saveAll, "[flush]"},
	{"save-off", owners, switchSavingOff(true, "Turned off world auto-saving"), ""},
	{"save-on", owners, switchSavingOff(false, "Turned on world auto-saving"), ""},
}

// saveAll replies once all is on the disk, with or without flush. It writes even
// after save-off, as on vanilla, where backup scripts rely on that.
func saveAll(c *call) (string, error) {
	c.take("flush")
	if err := c.done(); err != nil {
		return "", err
	}
	c.game.Commit()
	c.waitFor = func() error {
		err := c.game.Save.Flush()
		if err != nil {
			return fmt.Errorf("Saving failed: %w", err)
		}
		return nil
	}
	return "Saved the world", nil
}

func switchSavingOff(off bool, reply string) func(*call) (string, error) {
	return func(c *call) (string, error) {
		if err := c.done(); err != nil {
			return "", err
		}
		c.waitFor = func() error {
			c.game.Save.SwitchOff(off)
			return nil
		}
		return reply, nil
	}
}
