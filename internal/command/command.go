// Package command is the language of commands: their senders' lines, arguments,
// selectors, replies and completion. Package builtin has the commands themselves.
package command

import (
	"slices"
	"strings"

	"mc47/internal/access"
	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

// Permission levels, as in vanilla.
const (
	Anyone     = 0
	Speakers   = 1 // may also use selectors
	Cheats     = 2
	Moderators = 3
	Owners     = access.MaxLevel
	// ConsoleOnly is the console and RCON, whose commands run between ticks. A player's run inside one.
	ConsoleOnly = Owners + 1
)

// Command says how a command is typed, who may run it, and what it does.
type Command struct {
	Name     string
	Aliases  []string
	Usage    string // what follows the name. It also drives completion: see syntax
	UsageKey string // under which clients know the usage, if they do

	Permission int
	// Owner is the plugin that installed it. Such a command says itself who may run it, and what can follow some words.
	Owner     string
	Allows    func(entity.Sender) bool
	Completes func(c *Call, before []string) []string
	// ServerWide marks a command that reaches beyond its sender's realm. It runs once no realm is ticking.
	ServerWide bool
	// WideIfTyped makes it ServerWide for players alone. From a block it runs at once, within the realm.
	WideIfTyped bool

	// Destructive makes a selector's unknown argument an error if a person types it, since ignoring that would match too much.
	Destructive bool

	// Repeated finds the argument, from 1, that may be a selector of many. The command
	// then runs once for each match. It is nil, or returns 0, if there is none.
	Repeated func(words []string) int
	// Suggest completes placeholders of the usage, besides those that all commands share.
	Suggest Suggestions

	// Run reads all its arguments, asks Failed, acts and replies. An error is shown to the sender.
	Run func(*Call) error

	forms []form
}

// Word is the Repeated of a command that always repeats the same argument.
func Word(position int) func(words []string) int {
	return func([]string) int { return position }
}

func (c *Command) String() string { return strings.TrimSpace("/" + c.Name + " " + c.Usage) }

// UsageText is the command's name and usage, as a reply.
func (c *Command) UsageText() text.Component {
	return text.Phrase{Key: c.UsageKey, English: c.String()}.With()
}

// Dispatcher finds and runs commands. All realms share it, so only Register and Install change it.
type Dispatcher struct {
	game      *play.Game
	commands  []*Command          // by name
	byName    map[string]*Command // aliases too
	installed []*Command          // by plugins, oldest first
}

// New returns a dispatcher that has no commands yet.
func New(game *play.Game) *Dispatcher {
	return &Dispatcher{game: game, byName: map[string]*Command{}}
}

// Register adds a command, while no realm is ticking. It panics if a name is taken.
func (d *Dispatcher) Register(cmd Command) {
	cmd.forms = cmd.syntax()
	for _, name := range cmd.names() {
		if d.byName[name] != nil {
			panic("command: there are two named " + name)
		}
		d.byName[name] = &cmd
	}
	d.commands = append(d.commands, &cmd)
	slices.SortFunc(d.commands, func(a, b *Command) int { return strings.Compare(a.Name, b.Name) })
}

// Commands lists all commands by name, for reading only.
func (d *Dispatcher) Commands() []*Command { return d.commands }

// Find returns a command that the sender may run.
func (c *Call) Find(name string) (*Command, error) {
	cmd := c.commands.byName[name]
	switch {
	case cmd == nil:
		return nil, ErrUnknown
	case !c.may(cmd):
		return nil, ErrPermission
	}
	return cmd, nil
}

// Permitted lists the commands that the sender may run, by name.
func (c *Call) Permitted() []*Command {
	return slices.DeleteFunc(slices.Clone(c.commands.Commands()), func(cmd *Command) bool { return !c.may(cmd) })
}

func (c *Call) may(cmd *Command) bool {
	if cmd.Allows != nil {
		return cmd.Allows(c.Sender)
	}
	return c.Sender.Permission >= cmd.Permission
}
