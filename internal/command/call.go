package command

import (
	"errors"
	"fmt"
	"strings"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
	"mc47/internal/world"
)

// The longest lines, in bytes.
const (
	maxTypedLine  = 4096 // by the console or RCON
	maxStoredLine = 65535
)

// Call is one command from one sender, as it runs.
type Call struct {
	arguments
	Sender entity.Sender

	// Where the sender is.
	Game  *play.Game
	Realm *play.Realm
	Zone  *play.Zone
	Level *entity.Level
	World *world.World

	commands   *zoneCommands
	line       *line
	command    *Command
	serverWide bool
	match      match
	result     entity.Result
}

// line is what a command shares with those that it runs through execute.
type line struct {
	work, allowed int
	budget        *mapBudget // nil if a person typed it
	lackedMemory  bool
	replies       int  // so far
	replied       bool // to a block
	lastReply     text.Component
	typist        *play.Session // nil unless a player typed it
	holds         int           // of places that it waits for
	release       func()        // lets its sender go on after them
	waits         []func()      // what the console or RCON does before it has all replies
}

// match is the entity whose turn it is, of those that the repeated selector found.
type match struct {
	position int // of the selector, from 1; 0 if nothing is repeated
	entity   *entity.Entity
}

func newCall(from entity.Sender) *Call {
	commands := commandsOf(from.Level)
	l := &line{allowed: maxLineWork}
	if !from.Kind.Typed() {
		l.budget = &commands.budget
		l.allowed = l.budget.allowance(commands.game.Ticks())
	}
	if from.Kind == entity.PlayerSender {
		l.typist = play.SessionOf(from.Entity.Player)
	}
	return l.newCall(from)
}

func (l *line) newCall(from entity.Sender) *Call {
	commands := commandsOf(from.Level)
	zone := commands.zone
	return &Call{
		Sender: from, Game: commands.game, Realm: zone.Realm, Zone: zone, Level: from.Level, World: zone.World,
		commands: commands, line: l,
	}
}

func (c *Call) dispatch(typed string) {
	limit := maxStoredLine
	if c.Sender.Kind.Typed() {
		limit = maxTypedLine
	}
	if len(typed) > limit {
		c.refuse(fmt.Errorf("The command has %d bytes; the limit is %d", len(typed), limit))
		return
	}
	typed = strings.TrimFunc(typed, func(r rune) bool { return r <= ' ' })
	c.run(strings.Split(typed, " "))
	if c.Exhausted() {
		c.line.replies = 0 // however much it has said, its sender has to hear this
		c.refuse(ErrTooMuchWork)
		c.Count(entity.SuccessCount, 0)
	}
}

// Execute runs the rest of the line as a command of another sender. There must be a rest.
func (c *Call) Execute(from entity.Sender) entity.Result {
	words := c.words
	for len(words) > 1 && words[0] == "" {
		words = words[1:]
	}
	inner := c.line.newCall(from)
	inner.run(words)
	return inner.result
}

// In is the call as it acts on another level of its realm.
func (c *Call) In(l *entity.Level) *Call {
	moved := *c
	moved.commands = commandsOf(l)
	moved.Zone, moved.Level, moved.World = moved.commands.zone, l, l.World
	return &moved
}

func (c *Call) run(words []string) {
	cmd, err := c.Find(strings.TrimPrefix(words[0], "/"))
	if err != nil {
		c.refuse(err)
		c.Count(entity.SuccessCount, 0)
		return
	}
	c.command, c.arguments = cmd, arguments{words: words[1:]}
	c.serverWide = cmd.ServerWide || cmd.WideIfTyped && c.Sender.Kind == entity.PlayerSender
	if !c.serverWide {
		c.runForEachMatch()
		return
	}
	if c.line.budget != nil { // a map pays now, since its budget is settled before the command runs
		c.Spend(WorkPerPacket + c.Level.Count()*workPerMatch)
	}
	if c.Exhausted() {
		return
	}
	c.result.Counts[entity.SuccessCount] = 1 // unless it runs at once
	c.Realm.Later(func(*play.Game) { c.runForEachMatch() })
}

func (c *Call) runForEachMatch() {
	matches, err := c.findRepeated()
	if err != nil {
		c.refuse(err)
	}
	c.Count(entity.AffectedEntities, len(matches))
	successes, unread := 0, c.arguments
	for _, e := range matches {
		c.Spend(workPerRun + len(unread.words))
		if c.Exhausted() {
			break
		}
		c.arguments, c.match.entity = unread, e
		err := c.command.Run(c)
		switch {
		case err == nil:
			successes++
		case c.Exhausted(): // which is said once, at the end of the line
		case errors.Is(err, ErrUsage):
			c.refuse(c.usageRefusal(err))
		default:
			c.refuse(err)
		}
	}
	c.Count(entity.SuccessCount, successes)
}

// once stands for the matches of a command that repeats nothing.
var once = []*entity.Entity{nil}

// findRepeated lists the matches of the repeated selector, if it is one of many.
func (c *Call) findRepeated() ([]*entity.Entity, error) {
	position := 0
	if c.command.Repeated != nil {
		position = c.command.Repeated(c.words)
	}
	if position == 0 || position > len(c.words) {
		return once, nil
	}
	err := c.checkStraySpace(position)
	if err != nil {
		return nil, err
	}
	if !SelectsMany(c.words[position-1]) {
		return once, nil
	}
	c.match.position = position
	return c.Select(c.words[position-1], false)
}

// Count reports a number that the command yields. It goes into a score if the sender's stats say so.
func (c *Call) Count(stat entity.CommandStat, n int) {
	c.result.Counts[stat] = n
	stats := c.Sender.Stats
	if c.Sender.Entity != nil && (c.Sender.Executed || c.FromPlayer()) {
		stats = c.Sender.Entity.CommandStats // which this very command may have set
	}
	if stats != nil && stats[stat].Holder != "" {
		c.storeCount(stats[stat], n)
	}
}

// Blocks is the behaviour of the blocks where the sender is.
func (c *Call) Blocks() *behaviour.Set { return c.Zone.Behaviour }
