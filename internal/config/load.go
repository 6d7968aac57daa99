package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"
)

const (
	fileName  = "config.yaml"
	envPrefix = "MC47_"

	// These two say where the file is, so the file cannot set them.
	dirKey    = "dir"
	configKey = "config"
)

// AddFlags defines --config and a flag for each setting. A switch takes its value
// after an equals sign (--pvp=false), so the command should refuse stray arguments.
func AddFlags(flags *pflag.FlagSet) {
	flags.String(configKey, "", "read settings from `FILE` (default DIR/"+fileName+", if it is there)")
	// Every flag is text, so that Load checks all sources alike and reports all errors at once.
	for _, s := range settings(new(Config)) {
		flags.String(s.key, s.fallback, s.help)
		flag := flags.Lookup(s.key)
		flag.Value = labelled{flag.Value, s.placeholder}
		if s.isSwitch {
			flag.NoOptDefVal = "true"
		}
	}
}

// labelled is a flag's value with a better name than "string" in --help.
type labelled struct {
	pflag.Value
	label string
}

func (l labelled) Type() string { return l.label }

// Load returns the defaults, overridden by server.properties, the file, MC47_* variables and
// flags in that order. The flags must have been through AddFlags and parsed. The error has a line for each fault.
func Load(flags *pflag.FlagSet) (Config, error) {
	layers := viper.New()
	layers.AllowEmptyEnv(true) // an empty MC47_RCON_PASSWORD turns RCON off
	errs := []error{layers.BindPFlags(flags)}

	var c Config
	keys := []string{configKey}
	for _, s := range settings(&c) {
		keys = append(keys, s.key)
	}
	errs = append(errs, bindVariables(layers, keys))
	yamlFile, err := readSettingsFile(layers)
	errs = append(errs, err)
	deciding := yamlFile.without(layers.IsSet)
	errs = append(errs, layers.MergeConfigMap(yamlFile.values))
	c.WhitelistFixed = layers.IsSet(whitelistKey)
	vanilla, err := readProperties(expandHome(layers.GetString(dirKey)))
	errs = append(errs, err, c.inherit(vanilla, layers))

	c.Named, c.Source = map[string]bool{}, newSource(layers.GetString(configKey), flags)
	for _, s := range settings(&c) {
		c.Named[s.key], c.Source.Typed[s.key] = layers.IsSet(s.key), layers.GetString(s.key)
		// The files' values are checked already, so a bad one is a flag's or a variable's.
		origin := variable(s.key)
		if flags.Changed(s.key) {
			origin = "--" + s.key
		}
		errs = append(errs, s.set(layers.GetString(s.key), origin))
	}
	if err := errors.Join(errs...); err != nil {
		return Config{}, err
	}
	return c, errors.Join(c.checkTogether(), c.checkGuards(deciding, vanilla))
}

func variable(key string) string {
	return envPrefix + strings.ToUpper(strings.ReplaceAll(key, "-", "_"))
}

// bindVariables gives each key its variable, and refuses every other MC47_* variable.
func bindVariables(layers *viper.Viper, keys []string) error {
	var errs []error
	var known []string
	for _, key := range keys {
		known = append(known, variable(key))
		if !isServiceLink(variable(key)) {
			errs = append(errs, layers.BindEnv(key, variable(key)))
		}
	}
	for _, pair := range slices.Sorted(slices.Values(os.Environ())) {
		name, _, _ := strings.Cut(pair, "=")
		if strings.HasPrefix(name, envPrefix) && !slices.Contains(known, name) && !isServiceLink(name) {
			errs = append(errs, unknown(name, known, "environment"))
		}
	}
	return errors.Join(errs...)
}

func readSettingsFile(layers *viper.Viper) (file, error) {
	path := expandHome(layers.GetString(configKey))
	optional := path == ""
	if optional {
		path = filepath.Join(expandHome(layers.GetString(dirKey)), fileName)
	}
	data, err := ReadFile(path, maxFile)
	if optional && errors.Is(err, os.ErrNotExist) {
		return file{}, nil
	} else if err != nil {
		return file{}, fmt.Errorf("reading the settings: %w", err)
	}
	if isFirstSample(data) {
		return file{}, nil
	}
	return parseFile(path, data)
}

// inherit puts server.properties beneath the other layers.
func (c *Config) inherit(vanilla inherited, layers *viper.Viper) error {
	var errs []error
	var overridden []string
	for _, s := range settings(new(Config)) {
		switch p, given := vanilla.values[s.key]; {
		case !given:
		case layers.IsSet(s.key):
			if word(layers.GetString(s.key)) != word(p.typed) {
				overridden = append(overridden, s.key)
			}
		default:
			origin := vanilla.path
			if p.from != s.key {
				origin += " (" + p.from + ")"
			}
			err := s.set(p.typed, origin)
			errs = append(errs, err)
			if err == nil {
				layers.SetDefault(s.key, p.typed)
			}
		}
	}
	c.notice("these keys of "+PropertiesFile+" have no effect here", vanilla.unhonoured())
	c.notice("these keys of "+PropertiesFile+" give way to the same key in lower case", vanilla.outspelled)
	c.notice("these settings override what "+PropertiesFile+" says", overridden)
	return errors.Join(errs...)
}

func (c *Config) notice(text string, keys []string) {
	if len(keys) > 0 {
		c.Notices = append(c.Notices, text+": "+strings.Join(keys, ", "))
	}
}

// unknown names the known key that a typo is nearest to, or all of them if none is near.
func unknown(name string, known []string, origin string) error {
	const maxTypos, maxShown = 3, 40
	typed := []rune(name)
	name = string(typed[:min(len(typed), maxShown)])
	distance := func(key string) int {
		return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(key))
	}
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) <= maxTypos {
		return fmt.Errorf("%s: there is no setting %q: did you mean %s?", origin, name, nearest)
	}
	return fmt.Errorf("%s: there is no setting %q: use %s", origin, name, either(known))
}
