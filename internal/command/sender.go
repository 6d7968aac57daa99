package command

import (
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

// Typed runs a line that a player typed.
func (d *Dispatcher) Typed(s *play.Session, line string) {
	c := newCall(d.SenderOf(s.Player))
	c.logTyped(line)
	c.dispatch(line)
}

// SenderOf is a player as the sender of what it types.
func (d *Dispatcher) SenderOf(p *entity.Player) entity.Sender {
	s := play.SessionOf(p)
	permission, _ := d.game.Lists().Level(s.Identity())
	return entity.Sender{
		Kind: entity.PlayerSender, Name: p.Name, Permission: permission,
		Level: p.Level, Pos: p.Pos, Block: p.SenderBlock(), Entity: &p.Entity,
		Reply: func(reply text.Component) { s.Tell(Fit(reply)) },
	}
}

// RunOutside runs a line of the console or of RCON, between two ticks. Call the result
// for the replies in English, off the game's goroutine: it may wait for the disk.
func (d *Dispatcher) RunOutside(kind entity.SenderKind, line string) (replies func() string) {
	var lines []string
	c := newCall(d.outsider(kind))
	c.Sender.Reply = func(reply text.Component) {
		english := reply.Plain()
		c.Spend(len(english)) // which bounds the memory that they take
		lines = append(lines, english)
	}
	c.logTyped(line)
	c.dispatch(line)
	return func() string {
		for _, wait := range c.line.waits {
			wait()
		}
		return strings.Join(lines, "\n")
	}
}

func (d *Dispatcher) outsider(kind entity.SenderKind) entity.Sender {
	name := "Server"
	if kind == entity.RconSender {
		name = "Rcon"
	}
	return entity.Sender{Kind: kind, Name: name, Permission: ConsoleOnly, Level: d.game.Home().Level}
}

// FromPlayer reports whether the sender is a player who has typed this very command.
func (c *Call) FromPlayer() bool { return c.Sender.Kind == entity.PlayerSender && !c.Sender.Executed }

// FromOutside reports whether the line comes from the console or RCON.
func (c *Call) FromOutside() bool {
	return c.Sender.Kind == entity.ConsoleSender || c.Sender.Kind == entity.RconSender
}

// SenderName is how a message names the sender.
func (c *Call) SenderName() text.Component {
	if c.Sender.Entity == nil {
		return text.Of(c.Sender.Name)
	}
	return DisplayName(c.Sender.Entity)
}
