package config

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	knockbackKey = "knockback"
	profilesKey  = "knockback-profiles"
	playersKey   = "knockback-players"
)

// Tuning is the three knockback settings, as commands have left them.
type Tuning struct {
	Default  string
	Profiles map[string]Profile // besides vanilla's
	Players  map[string]string
}

// Tuned lists the settings that a tuning changes.
func (c *Config) Tuned(t Tuning) (keys []string) {
	if !maps.Equal(t.Profiles, c.KnockbackProfiles) {
		keys = append(keys, profilesKey)
	}
	if t.Default != c.Knockback {
		keys = append(keys, knockbackKey)
	}
	if !maps.Equal(t.Players, c.KnockbackPlayers) {
		keys = append(keys, playersKey)
	}
	return keys
}

// SaveTuning hands write the settings' file with what has been tuned, and then takes that for its own
// settings. It changes only the values that commands have, so what was typed into the file meanwhile stays.
func (c *Config) SaveTuning(t Tuning, write func(path string, data []byte) error) error {
	keys := c.Tuned(t)
	if len(keys) == 0 {
		return nil
	}
	text, lineEnd, err := readForEditing(c.File())
	if err != nil {
		return err
	}
	edits := map[string]func(*yaml.Node){
		knockbackKey: func(n *yaml.Node) { n.SetString(t.Default) },
		profilesKey:  func(n *yaml.Node) { c.editProfiles(n, t.Profiles) },
		playersKey:   func(n *yaml.Node) { c.editPlayers(n, t.Players) },
	}
	for _, key := range keys {
		overrider := c.overrider(key)
		if overrider != "" {
			return fmt.Errorf("%s would override the file at the next start: move it into %s", overrider, c.File())
		}
		text, err = editSetting(text, key, edits[key])
		if err != nil {
			return fmt.Errorf("%s: %w", c.File(), err)
		}
	}
	err = c.checkEdited(text)
	if err != nil {
		return fmt.Errorf("the server would not start with the result: %w", err)
	}
	err = write(c.File(), []byte(strings.ReplaceAll(text, "\n", lineEnd)))
	if err != nil {
		return err
	}
	c.Knockback, c.KnockbackProfiles, c.KnockbackPlayers = t.Default, t.Profiles, t.Players
	typed := map[string]string{}
	maps.Copy(typed, c.Source.Typed)
	typed[knockbackKey], typed[profilesKey], typed[playersKey] = t.Default, Spell(t.Profiles), Spell(t.Players)
	c.Source.Typed = typed
	return nil
}

// readForEditing gives today's sample in place of a file that holds no choice of the host's.
// An edit would put all of the first release's sample in force.
func readForEditing(path string) (text, lineEnd string, err error) {
	data, err := ReadFile(path, maxFile)
	if errors.Is(err, os.ErrNotExist) || isFirstSample(data) {
		return sample, "\n", nil
	}
	if err != nil {
		return "", "", err
	}
	_, err = parseFile(path, data)
	text, lineEnd = string(ToUTF8(data)), "\n"
	if strings.Contains(text, "\r\n") {
		lineEnd = "\r\n"
	}
	text = withPlainSpaces(yamlBreaks.Replace(text))
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text, lineEnd, err
}

func (c *Config) editProfiles(table *yaml.Node, tuned map[string]Profile) {
	for _, name := range slices.Sorted(maps.Keys(tuned)) {
		now := tuned[name]
		before, known := c.KnockbackProfiles[name]
		if known && before == now {
			continue
		}
		if !known || indexOf(table, name) < 0 {
			before = NewProfile()
		}
		values := valueOf(table, name)
		if len(values.Content) == 0 {
			makeMapping(values)
		}
		old := before.fields()
		for i, f := range now.fields() {
			if f.text() != old[i].text() {
				n := valueOf(values, f.key)
				n.Kind, n.Tag, n.Value = yaml.ScalarNode, "", f.text()
			}
		}
	}
}

func (c *Config) editPlayers(table *yaml.Node, tuned map[string]string) {
	for name := range c.KnockbackPlayers {
		if tuned[name] == "" {
			removeEntry(table, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tuned)) {
		if tuned[name] != c.KnockbackPlayers[name] {
			valueOf(table, name).SetString(tuned[name])
		}
	}
}

func (c *Config) checkEdited(text string) error {
	f, err := parseFile(c.File(), []byte(text))
	if err != nil {
		return err
	}
	next := *c
	for _, s := range settings(&next) {
		typed, given := f.values[s.key].(string)
		if !given {
			typed = s.fallback
		}
		if c.overrider(s.key) == "" {
			s.parse(typed)
		}
	}
	return next.checkKnockback()
}
