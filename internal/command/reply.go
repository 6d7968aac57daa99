package command

import (
	"iter"
	"slices"
	"strings"

	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
	"mc47/internal/world"
)

const logAdminCommands world.Rule = "logAdminCommands"

// maxShown bounds the lines that a selector with thousands of matches puts in someone's chat.
const maxShown = 100

// Tell answers the sender alone. It is for a command that changes nothing.
func (c *Call) Tell(reply text.Component) {
	c.replies++
	c.answer(reply)
}

// TellNames tells a list of names.
func (c *Call) TellNames(names []string) { c.Tell(text.Of(strings.Join(names, ", "))) }

// Announce says what a command changed: to the other operators, the log and the sender.
func (c *Call) Announce(reply text.Component) {
	c.replies++
	c.tellOperators(reply)
	if c.logged() {
		c.log(reply)
	}
	if c.FromOutside() || c.World.Rules.On(world.SendCommandFeedback) {
		c.answer(reply)
	}
}

func (c *Call) refuse(err error) {
	c.result.Refusal = err
	c.Tell(reasonOf(err).Colored(text.Red))
}

func (c *Call) answer(reply text.Component) {
	if c.Sender.Reply != nil && (c.replies <= maxShown || !c.FromPlayer()) {
		c.Sender.Reply(reply)
	}
}

func (c *Call) tellOperators(reply text.Component) {
	if c.replies > maxShown || !c.World.Rules.On(world.SendCommandFeedback) || c.Game.Lists().Ops.Empty() {
		return
	}
	others := func(s *play.Session) bool { return s.Operator() && &s.Player.Entity != c.Sender.Entity }
	for line := range chatLines(reply) {
		c.Realm.AnnounceTo(Aside(text.Translate("chat.type.admin", text.Of(c.Sender.Name), line)), others)
	}
}

// logged leaves out the console, whose replies stand among the log's lines already.
func (c *Call) logged() bool {
	return c.replies <= maxShown && c.Sender.Kind != entity.ConsoleSender && c.World.Rules.On(logAdminCommands)
}

func (c *Call) log(reply text.Component) {
	c.Game.Log().Info("command", zap.String("by", c.Sender.Name), zap.String("result", reply.Plain()))
}

// chatLines cuts a reply's English into messages that fit their packets.
func chatLines(reply text.Component) iter.Seq[text.Component] {
	return func(yield func(text.Component) bool) {
		for line := range strings.SplitSeq(reply.Plain(), "\n") {
			for part := range slices.Chunk([]rune(line), maxLine) {
				if !yield(text.Of(string(part))) {
					return
				}
			}
		}
	}
}

// Aside is the style of what only a few get to read.
func Aside(message text.Component) text.Component { return message.Italicized().Colored(text.Gray) }
