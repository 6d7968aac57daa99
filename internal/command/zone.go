package command

import (
	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

// zoneCommands runs the commands of one zone, on its realm's goroutine.
type zoneCommands struct {
	*Dispatcher
	zone   *play.Zone
	budget mapBudget
	held   int // commands that wait for chunks
	scores scoreIndexes

	// Selectors use these again.
	candidates []*entity.Entity
	ranked     []ranked
}

// ForZone gives a zone's level its way to the dispatcher.
func (d *Dispatcher) ForZone(zone *play.Zone) entity.Commands {
	return &zoneCommands{Dispatcher: d, zone: zone}
}

func commandsOf(l *entity.Level) *zoneCommands { return l.Commands.(*zoneCommands) }

// Run runs a line, with or without its slash. A server-wide command that has to wait
// for the realms to end their tick counts as one success.
func (d *Dispatcher) Run(from entity.Sender, typed string) entity.Result {
	if !from.Kind.Typed() && !d.game.Settings.CommandBlocks {
		return entity.Result{}
	}
	c := newCall(from)
	c.dispatch(typed)
	c.finish()
	return c.result
}

// FillIn replaces the selectors and scores in a text.
func (z *zoneCommands) FillIn(from entity.Sender, message text.Component, reader *entity.Entity) (text.Component, error) {
	c := newCall(from)
	defer c.finish()
	return c.FillIn(message, reader)
}

// finish ends a line of a command block or a sign. A block hears only the last reply, with the time.
func (c *Call) finish() {
	if c.Sender.Kind.Typed() {
		return
	}
	c.line.budget.settle(c)
	if c.line.replied {
		stamp := text.Of(c.Game.Now().Format("[15:04:05] "))
		c.Sender.Reply(Fit(stamp.Append(c.line.lastReply)))
	}
}
