package config

import (
	"errors"
	"fmt"
	"maps"
)

// without returns the file less the keys that a flag or a variable decides.
func (f file) without(overridden func(key string) bool) file {
	f.lines = maps.Clone(f.lines)
	maps.DeleteFunc(f.lines, func(key string, _ int) bool { return overridden(key) })
	return f
}

// checkGuards refuses a config.yaml that turns off what keeps strangers out of the
// server in server.properties. Either line may be a leftover, and only the host knows which.
func (c *Config) checkGuards(deciding file, vanilla inherited) error {
	check := func(key string, guarded bool) error {
		line, decides := deciding.lines[key]
		var wanted bool
		boolean(&wanted).parse(vanilla.values[key].typed)
		if guarded || !decides || !wanted {
			return nil
		}
		return fmt.Errorf("%s:%d turns %s off, and %s turns it on: delete one of the two lines, or make them agree",
			deciding.path, line, key, vanilla.origin(key))
	}
	return errors.Join(
		check(onlineModeKey, c.OnlineMode || c.Forwarding != NoForwarding),
		check(whitelistKey, c.Whitelist),
	)
}
