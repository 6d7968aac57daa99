package command

import (
	"strings"

	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
	"mc47/internal/world"
)

const (
	// maxShown bounds what one line, or a zone's blocks in one tick, put in someone's chat or in the log.
	maxShown = 100
	// maxPlainRunes fit in a packet even if each has to be escaped.
	maxPlainRunes = 4096
)

// Tell answers the sender alone. It is for a command that changes nothing.
func (c *Call) Tell(reply text.Component) {
	c.line.replies++
	c.answer(reply)
}

// TellNames tells a list of names. The console and RCON get only commas between them, which scripts can split.
func (c *Call) TellNames(names []string) {
	if c.FromOutside() {
		c.Tell(text.Of(strings.Join(names, ", ")))
	} else {
		c.Tell(text.Of(JoinNames(names)))
	}
}

// Announce says what a command changed: to the other operators, the log and the sender.
func (c *Call) Announce(reply text.Component) {
	c.Report(reply)
	ownRule := c.Sender.Kind == entity.BlockSender && !c.Sender.Executed // whether it tracks its output
	if ownRule || c.FromOutside() || c.Sender.Kind == entity.PluginSender || c.World.Rules.On(world.SendCommandFeedback) {
		c.answer(reply)
	}
}

// Unheard reports whether Announce would reach nobody. A command that maps run all the time then need not word its reply.
func (c *Call) Unheard() bool {
	return c.line.budget != nil && c.Sender.Reply == nil && !c.World.Rules.On(world.CommandBlockOutput)
}

// Report is Announce without the sender.
func (c *Call) Report(reply text.Component) {
	c.line.replies++
	if !c.mayReport() {
		return
	}
	c.tellOperators(reply)
	if c.logged() {
		c.log(reply)
	}
}

// mayReport bounds a map's reports. With commandBlockOutput off it has none, not even in the log.
func (c *Call) mayReport() bool {
	budget := c.line.budget
	if budget == nil {
		return c.line.replies <= maxShown && c.Sender.Kind != entity.PluginSender
	}
	if !c.World.Rules.On(world.CommandBlockOutput) {
		return false
	}
	budget.announced++
	return budget.announced <= maxShown
}

func (c *Call) refuse(err error) {
	c.result.Refusal = err
	c.line.replies++
	if c.Sender.Reply != nil {
		c.answer(reasonOf(err).Colored(text.Red))
	}
}

func (c *Call) answer(reply text.Component) {
	switch {
	case c.Sender.Reply == nil:
	case !c.Sender.Kind.Typed():
		c.line.lastReply, c.line.replied = reply, true
	case c.FromOutside() || c.line.replies <= maxShown:
		c.Sender.Reply(reply)
	}
}

func (c *Call) showsOperators() bool {
	switch {
	case c.Sender.Executed, c.Sender.Kind == entity.BlockSender:
		return c.World.Rules.On(world.CommandBlockOutput)
	case c.Sender.Kind == entity.SignSender:
		return false
	case c.Sender.Kind == entity.RconSender:
		return c.Game.Settings.BroadcastRcon
	case c.Sender.Kind == entity.ConsoleSender && !c.Game.Settings.BroadcastConsole:
		return false
	}
	return c.World.Rules.On(world.SendCommandFeedback)
}

func (c *Call) tellOperators(reply text.Component) {
	if !c.showsOperators() || c.Game.Lists().Ops.Empty() {
		return
	}
	var sender *entity.Entity
	if c.FromPlayer() {
		sender = c.Sender.Entity
	}
	others := func(s *play.Session) bool { return s.Operator() && &s.Player.Entity != sender }
	c.Realm.AnnounceTo(Fit(Aside(adminReport.With(text.Of(c.Sender.Name), reply))), others)
}

var adminReport = text.Phrase{Key: "chat.type.admin", English: "[%s: %s]"}

// logged leaves out the console, whose replies stand among the log's lines already.
func (c *Call) logged() bool {
	return c.Sender.Kind != entity.ConsoleSender && c.World.Rules.On(world.LogAdminCommands)
}

func (c *Call) log(reply text.Component) {
	c.Game.Log().Info("command", zap.String("by", c.Sender.Name), zap.String("result", shorten(reply.Plain())))
}

// LogChat logs what is said to all, unless the console shows it already or a map says too much.
func (c *Call) LogChat(message text.Component) {
	budget := c.line.budget
	if budget != nil {
		budget.announced++
	}
	if c.Sender.Kind != entity.ConsoleSender && (budget == nil || budget.announced <= maxShown) {
		c.Game.Log().Info("chat", zap.String("text", shorten(message.Plain())))
	}
}

// Fit makes a message safe for clients. Of one that is too long, it keeps the start of the English.
func Fit(message text.Component) text.Component {
	if message.Check() == nil {
		return message
	}
	return text.Component{Text: shorten(message.Plain()), Style: text.Style{Color: message.Color, Italic: message.Italic}}
}

func shorten(words string) string {
	runes := []rune(words)
	if len(runes) <= maxPlainRunes {
		return words
	}
	return string(runes[:maxPlainRunes]) + "..."
}

// Aside is the style of what only a few get to read.
func Aside(message text.Component) text.Component { return message.Italicized().Colored(text.Gray) }
