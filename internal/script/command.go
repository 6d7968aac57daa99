package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/text"
)

// Command lists and reloads plugins.
func (l *Loader) Command() command.Command {
	return command.Command{
		Name: "plugin", Usage: "<list|reload [plugin]>", Permission: command.Owners, ServerWide: true,
		Suggest: command.Suggestions{"plugin": func(*command.Call) []string { return l.names() }},
		Run:     l.runCommand,
	}
}

func (l *Loader) names() []string { return slices.Sorted(maps.Keys(l.loaded)) }

func (l *Loader) runCommand(c *command.Call) error {
	verb, name := c.OneOf("list", "reload"), ""
	if verb == "reload" {
		name = strings.ToLower(c.WordOr(""))
	}
	c.End()
	switch {
	case c.Failed():
		return c.Err()
	case verb == "list":
		c.Tell(text.Of(l.list()))
		return nil
	}
	return l.reload(c, name)
}

func (l *Loader) list() string {
	var plugins []string
	for _, running := range l.host.Running() {
		language := "Go"
		if l.loaded[running.Name] {
			language = "script"
		}
		plugins = append(plugins, fmt.Sprintf("%s (%s)", running.Name, language))
	}
	if len(plugins) == 0 {
		return "No plugin is running"
	}
	slices.Sort(plugins)
	return "Plugins: " + strings.Join(plugins, ", ")
}

// reload brings one script, or all of them, in line with the folder.
func (l *Loader) reload(c *command.Call, only string) error {
	found, err := l.find()
	if err != nil {
		return fmt.Errorf("%w. No plugin has changed", err)
	}
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(found, l.names()))))
	switch {
	case len(names) == 0:
		return fmt.Errorf("there is no script in %s", l.folderOf(""))
	case slices.Contains(names, only):
		names = []string{only}
	case only != "":
		return fmt.Errorf("there is no script %.40q, only %s", only, strings.Join(names, ", "))
	}
	var faults []error
	for _, name := range names {
		report, err := l.refresh(name, slices.Contains(found, name))
		faults = append(faults, err)
		if err == nil {
			c.Announce(text.Of(report))
		}
	}
	return errors.Join(faults...)
}

func (l *Loader) refresh(name string, exists bool) (report string, err error) {
	if !exists {
		l.host.Unload(name)
		delete(l.loaded, name)
		return "Stopped " + name + ", whose script is gone", nil
	}
	wasRunning := l.loaded[name]
	err = l.load(name)
	switch {
	case !wasRunning:
		return "Loaded " + name, err
	case err != nil:
		return "", fmt.Errorf("%w. The old version keeps running", err)
	}
	return "Reloaded " + name, nil
}
