package command

import (
	"errors"
	"fmt"
	"strings"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/username"
	"mc47/internal/world"
)

// maxLine keeps what a command may broadcast within a chat packet.
const maxLine = 4096

// Call is one command line from one sender, as it runs.
type Call struct {
	arguments
	Sender entity.Sender

	// Where the sender is.
	Game  *play.Game
	Realm *play.Realm
	Zone  *play.Zone
	Level *entity.Level
	World *world.World

	dispatcher *Dispatcher
	serverWide bool
	match      match
	result     entity.Result
	replies    int      // so far
	waits      []func() // what the console or RCON does before it has all replies
}

// match is the entity whose turn it is, of those that the repeated selector found.
type match struct {
	position int // of the selector, from 1; 0 if nothing is repeated
	entity   *entity.Entity
}

func (d *Dispatcher) newCall(from entity.Sender) *Call {
	zone := play.ZoneOf(from.Level)
	return &Call{Sender: from, Game: d.game, Realm: zone.Realm, Zone: zone, Level: from.Level, World: zone.World, dispatcher: d}
}

// Run runs a line, with or without its slash. If a server-wide command has to wait
// for the realms to end their tick, its result is empty.
func (d *Dispatcher) Run(from entity.Sender, line string) entity.Result {
	c := d.newCall(from)
	c.dispatch(line)
	return c.result
}

func (c *Call) dispatch(line string) {
	if len(line) > maxLine {
		c.refuse(fmt.Errorf("The command has %d bytes; the limit is %d", len(line), maxLine))
		return
	}
	c.arguments = argumentsOf(strings.TrimPrefix(strings.TrimSpace(line), "/"), c.Sender.Pos)
	cmd, err := c.Find(c.Word())
	if err != nil {
		c.refuse(err)
		return
	}
	c.serverWide = cmd.ServerWide || cmd.WideIfTyped && c.FromPlayer()
	if !c.serverWide {
		c.runForEachMatch(cmd)
		return
	}
	c.Realm.Later(func(*play.Game) { c.runForEachMatch(cmd) })
}

func (c *Call) runForEachMatch(cmd *Command) {
	matches, err := c.findRepeated(cmd)
	if err != nil {
		c.refuse(err)
		return
	}
	c.Count(entity.AffectedEntities, len(matches))
	successes, unread := 0, c.arguments
	for _, e := range matches {
		c.arguments, c.match.entity = unread, e
		err := cmd.Run(c)
		switch {
		case err == nil:
			successes++
		case errors.Is(err, errNotAPlayer):
			continue
		case errors.Is(err, ErrUsage):
			c.refuse(Refuse(usage, cmd.UsageText()))
		default:
			c.refuse(err)
		}
		if c.err != nil || errors.Is(err, ErrUsage) { // the arguments are as bad for the next match
			break
		}
	}
	c.Count(entity.SuccessCount, successes)
}

// findRepeated lists the matches of the repeated selector. Without one, the command runs once, for nil.
func (c *Call) findRepeated(cmd *Command) ([]*entity.Entity, error) {
	position := 0
	if cmd.Repeated != nil {
		position = cmd.Repeated(c.words)
	}
	if position == 0 || position > len(c.words) || !username.IsSelector(c.words[position-1]) {
		return []*entity.Entity{nil}, nil
	}
	c.match.position = position
	return c.resolve(c.words[position-1], false)
}

// Count reports a number that the command yields.
func (c *Call) Count(stat entity.CommandStat, n int) { c.result.Counts[stat] = n }

// Blocks is the behaviour of the blocks where the sender is.
func (c *Call) Blocks() *behaviour.Set { return c.Zone.Behaviour }
