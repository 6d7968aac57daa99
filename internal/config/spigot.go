package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"
)

// CheckSpigot refuses to serve the folder of a proxy's backend as if there were no proxy.
// Every player would get another UUID, and with it an empty inventory.
func (c *Config) CheckSpigot() error {
	if c.Forwarding != NoForwarding {
		return nil
	}
	path := filepath.Join(c.Dir, "spigot.yml")
	data, err := ReadFile(path, maxFile)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	var spigot struct {
		Settings struct{ Bungeecord bool }
	}
	if err == nil {
		err = yaml.Unmarshal(ToUTF8(data), &spigot)
	}
	if err != nil {
		return fmt.Errorf("cannot tell from %s whether a proxy is in front, so mend or remove it: %w", path, err)
	}
	if spigot.Settings.Bungeecord {
		return fmt.Errorf("%s has bungeecord: true, and forwarding is none: set forwarding: legacy, "+
			"with forwarding-token or trusted-proxies, or without a proxy set bungeecord: false", path)
	}
	return nil
}
