// Package command runs the commands of the console, RCON and chat, in vanilla's
// syntax. Commands run on the game's goroutine.
package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mc47/internal/access"
	"mc47/internal/geom"
	"mc47/internal/play"
)

// maxLine keeps what a command may broadcast within a chat packet.
const maxLine = 4096

// Console is the name under which the server's own console sends commands.
const Console = "Server"

// Control is what commands need of the loop that runs the game.
type Control interface {
	Frozen() bool
	SetFrozen(frozen bool)
	Step(ticks int)
	Pace(ticks int) Pace
	Stop()

	// These two block, and are for other goroutines than the game's.
	BackUp() (path string, err error)
	Between(work func())
}

// Permission levels, as in vanilla.
const (
	anyone     = 0
	speakers   = 1 // may also use selectors
	cheats     = 2
	moderators = 3
	owners     = access.MaxLevel
	// offstage is the console and RCON, whose commands run between ticks. A player's run inside one.
	offstage = owners + 1
)

// command is a row of the table. Its usage also drives completion: see syntax.
type command struct {
	name  string
	level int
	run   func(*call) (reply string, err error)
	usage string
}

var aliases = map[string]string{"?": "help", "msg": "tell", "w": "tell"}

func table() []command {
	all := slices.Concat(
		serverCommands, accessCommands, messageCommands, saveCommands,
		worldCommands, blockCommands, playerCommands, itemCommands, entityCommands, knockbackCommands,
	)
	slices.SortFunc(all, func(a, b command) int { return strings.Compare(a.name, b.name) })
	return all
}

func (c command) String() string { return strings.TrimSpace("/" + c.name + " " + c.usage) }

// Dispatcher finds and runs commands.
type Dispatcher struct {
	game     *play.Game
	control  Control
	commands []command
	forms    map[string][]form // by command
	names    map[string][]string
}

// New returns the commands of a game.
func New(game *play.Game, control Control) *Dispatcher {
	d := &Dispatcher{game: game, control: control, commands: table(), forms: map[string][]form{}, names: fixedNames(game.Home().Level.Makers)}
	for _, cmd := range d.commands {
		d.forms[cmd.name] = cmd.syntax()
	}
	return d
}

// call is one line from one sender.
type call struct {
	*Dispatcher
	arguments
	sender  string
	session *play.Session // nil for the console and RCON
	level   int
	targets targets

	quiet    bool         // set by a command that changes nothing, so that operators are not told
	waitFor  func() error // if set, the replies hold only once this has succeeded
	lengthy  bool         // waitFor may take minutes
	outcomes []outcome    // one for each target
}

type outcome struct {
	reply   string
	failure error
}

func (d *Dispatcher) newCall(sender string, s *play.Session) *call {
	c := &call{Dispatcher: d, sender: sender, session: s, level: offstage}
	if s != nil {
		c.level, _ = d.game.Lists().Level(s.Identity())
	}
	return c
}

// Run runs a line with every permission. The sender is named in what the command
// announces. Call the result for the reply, off the game's goroutine: it may wait
// for the disk.
func (d *Dispatcher) Run(sender, line string) (reply func() string) {
	c := d.newCall(sender, nil)
	c.dispatch(line)
	c.tellOperators()
	logged := c.logged()
	return func() string {
		c.awaitDisk()
		if logged {
			c.log()
		}
		return c.text()
	}
}

// RunAs runs a line that a player typed.
func (d *Dispatcher) RunAs(s *play.Session, line string) {
	c := d.newCall(s.Player.Name, s)
	c.dispatch(line)
	switch {
	case c.waitFor == nil:
		c.report()
	case c.lengthy:
		c.reportLater()
	default:
		d.game.Main().Jobs.Await(c.awaitDisk, c.report)
	}
}

func (c *call) awaitDisk() {
	if c.waitFor == nil {
		return
	}
	if err := c.waitFor(); err != nil {
		c.outcomes = []outcome{{failure: err}}
	}
}

var (
	errUsage      = errors.New("wrong arguments")
	errUnknown    = errors.New("Unknown command. Try /help for a list of commands")
	errPermission = errors.New("You do not have permission to use this command")
)

func (c *call) dispatch(line string) {
	if err := c.runForEachTarget(line); err != nil {
		c.outcomes = append(c.outcomes, outcome{failure: err})
	}
}

func (c *call) runForEachTarget(line string) error {
	if len(line) > maxLine {
		return fmt.Errorf("The command has %d bytes; the limit is %d", len(line), maxLine)
	}
	var origin geom.Vec
	if c.session != nil {
		origin = c.session.Player.Pos
	}
	c.arguments = argumentsOf(strings.TrimPrefix(strings.TrimSpace(line), "/"), origin)
	cmd, err := c.find(c.word())
	if err != nil {
		return err
	}
	c.quiet = cmd.level == anyone
	for fresh, more := c.arguments, true; more; more = c.targets.advance() {
		c.arguments = fresh
		reply, err := cmd.run(c)
		switch {
		case errors.Is(err, errUsage):
			return fmt.Errorf("Usage: %s", cmd)
		case err != nil && c.err != nil: // the arguments are as bad for the next target
			return err
		}
		c.outcomes = append(c.outcomes, outcome{reply, err})
	}
	return nil
}

func (c *call) find(name string) (command, error) {
	name = cmp.Or(aliases[name], name)
	i := slices.IndexFunc(c.commands, func(cmd command) bool { return cmd.name == name })
	switch {
	case i < 0:
		return command{}, errUnknown
	case !c.may(c.commands[i]):
		return command{}, errPermission
	}
	return c.commands[i], nil
}

func (c *call) may(cmd command) bool { return c.level >= cmd.level }

// zone is where the command acts.
func (c *call) zone() *play.Zone {
	if c.session == nil {
		return c.game.Home()
	}
	return c.session.Zone()
}
