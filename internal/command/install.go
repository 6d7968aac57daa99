package command

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Install adds a plugin's command. It may hide one of the same owner, as a new version does while the old one stops.
func (d *Dispatcher) Install(cmd Command) (uninstall func(), err error) {
	for _, name := range cmd.names() {
		other := d.byName[name]
		switch {
		case other == nil || other.Owner == cmd.Owner:
		case other.Owner == "":
			return nil, fmt.Errorf("/%s is one of the server's own commands", name)
		default:
			return nil, fmt.Errorf("/%s is a command of the plugin %s", name, other.Owner)
		}
	}
	d.installed = append(d.installed, &cmd)
	d.listInstalled()
	return func() {
		d.installed = slices.DeleteFunc(d.installed, func(other *Command) bool { return other == &cmd })
		d.listInstalled()
	}, nil
}

func (c *Command) names() []string { return append([]string{c.Name}, c.Aliases...) }

func (d *Dispatcher) listInstalled() {
	maps.DeleteFunc(d.byName, func(_ string, cmd *Command) bool { return cmd.Owner != "" })
	for _, cmd := range d.installed {
		for _, name := range cmd.names() {
			d.byName[name] = cmd
		}
	}
	d.commands = nil
	for name, cmd := range d.byName {
		if name == cmd.Name {
			d.commands = append(d.commands, cmd)
		}
	}
	slices.SortFunc(d.commands, func(a, b *Command) int { return strings.Compare(a.Name, b.Name) })
}

// OfPlugin reports whether a line, with its slash, begins with a plugin's command.
func (d *Dispatcher) OfPlugin(line string) bool {
	words := strings.Fields(strings.TrimPrefix(line, "/"))
	if len(words) == 0 {
		return false
	}
	cmd := d.byName[strings.TrimPrefix(words[0], "/")]
	return cmd != nil && cmd.Owner != ""
}
