package config

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/spf13/pflag"
)

// liveKeys are the settings that a running server can take up.
var liveKeys = []string{
	"motd", "max-players", "pvp", "allow-flight", "log-commands",
	"max-build-height", "resource-pack", "resource-pack-hash", "broadcast-console-to-ops", "broadcast-rcon-to-ops",
	whitelistKey, "op-permission-level", "spawn-protection", "force-gamemode", "player-idle-timeout",
	"rules", "sequence-numbers", "lag-compensation", "check-moves", "check-actions", "mend-tracker", "reconciliation", "report-only",
	knockbackKey, profilesKey, playersKey,
}

// Source is where the settings came from, so that they can be read again.
type Source struct {
	File  string            // as --config or its variable names it, if one does
	Flags map[string]string // those that were given
	Typed map[string]string // each setting in force, as its source spells it
}

func newSource(file string, flags *pflag.FlagSet) Source {
	source := Source{File: expandHome(file), Flags: map[string]string{}, Typed: map[string]string{}}
	for _, s := range settings(new(Config)) {
		if flags.Changed(s.key) {
			source.Flags[s.key] = flags.Lookup(s.key).Value.String()
		}
	}
	return source
}

// File is the path of config.yaml, which need not exist.
func (c *Config) File() string { return cmp.Or(c.Source.File, filepath.Join(c.Dir, fileName)) }

// overrider names the flag or the variable that decides a setting over the file, or is "".
func (c *Config) overrider(key string) string {
	_, isFlag := c.Source.Flags[key]
	_, isVariable := os.LookupEnv(variable(key))
	switch {
	case isFlag:
		return "--" + key
	case isVariable:
		return variable(key)
	}
	return ""
}

// Reloaded is what a second reading of the settings has found.
type Reloaded struct {
	Config                        // those of the running server, with the changes that it can take up
	Changed, NeedRestart []string // keys
	NewNotices           []string
}

// Reload reads the files again, under the same flags and variables.
func (c *Config) Reload() (Reloaded, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	AddFlags(flags)
	given := map[string]string{dirKey: c.Dir, configKey: c.Source.File}
	maps.Copy(given, c.Source.Flags)
	for key, typed := range given {
		_ = flags.Set(key, typed) // they are all there, and all take any text
	}
	fresh, err := Load(flags)
	if err != nil {
		return Reloaded{}, err
	}

	r := Reloaded{Config: *c}
	r.Source.Typed = map[string]string{}
	r.WhitelistFixed, r.Notices = fresh.WhitelistFixed, fresh.Notices
	r.NewNotices = slices.DeleteFunc(slices.Clone(fresh.Notices), func(notice string) bool { return slices.Contains(c.Notices, notice) })
	for i, s := range settings(&r.Config) {
		typed, known := c.Source.Typed[s.key]
		if !known {
			typed = s.fallback
		}
		now := fresh.Source.Typed[s.key]
		switch {
		case s.key == dirKey, meanTheSame(i, typed, now):
		case slices.Contains(liveKeys, s.key):
			typed = now
			s.parse(typed) // Load has checked it
			r.Changed = append(r.Changed, s.key)
		default:
			r.NeedRestart = append(r.NeedRestart, s.key)
		}
		r.Source.Typed[s.key] = typed
	}
	return r, nil
}

// meanTheSame compares two spellings for a row of the settings, such as "easy" and "1".
func meanTheSame(row int, a, b string) bool {
	var first, second Config
	settings(&first)[row].parse(a)
	settings(&second)[row].parse(b)
	return reflect.DeepEqual(first, second)
}
