package command

import (
	"iter"
	"slices"
	"strings"

	"github.com/Tnze/go-mc/chat"
	"go.uber.org/zap"

	"mc47/internal/play"
	"mc47/internal/world"
)

const logAdminCommands world.Rule = "logAdminCommands"

// maxShown bounds the lines that a selector with thousands of matches puts in someone's chat.
const maxShown = 100

func (o outcome) String() string {
	if o.failure != nil {
		return o.failure.Error()
	}
	return o.reply
}

// text is the reply to the console or RCON.
func (c *call) text() string {
	var lines []string
	for _, o := range c.outcomes {
		if line := o.String(); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// report tells all whom it concerns what a player's command did.
func (c *call) report() {
	c.tellSender()
	c.tellOperators()
	if c.logged() {
		c.log()
	}
}

func (c *call) shown() []outcome { return c.outcomes[:min(len(c.outcomes), maxShown)] }

func (c *call) tellSender() {
	wantsReplies := c.quiet || c.zone().World.Rules.On(world.SendCommandFeedback)
	for _, o := range c.shown() {
		for line := range chatLines(o.String()) {
			if o.failure != nil {
				c.session.Tell(line.SetColor(chat.Red))
			} else if wantsReplies {
				c.session.Tell(line)
			}
		}
	}
}

func (c *call) tellOperators() {
	if c.quiet || !c.zone().World.Rules.On(world.SendCommandFeedback) || c.game.Lists().Ops.Empty() {
		return
	}
	others := slices.DeleteFunc(c.game.Sessions(), func(s *play.Session) bool { return s == c.session || !s.Operator() })
	for _, o := range c.shown() {
		if o.failure != nil {
			continue
		}
		for line := range chatLines(o.reply) {
			for _, s := range others {
				s.Tell(aside(chat.TranslateMsg("chat.type.admin", chat.Text(c.sender), line)))
			}
		}
	}
}

// logged leaves out the console, whose replies stand among the log's lines already.
func (c *call) logged() bool {
	return !c.quiet && (c.session != nil || c.sender != Console) && c.zone().World.Rules.On(logAdminCommands)
}

func (c *call) log() {
	for _, o := range c.shown() {
		if o.failure == nil && o.reply != "" {
			c.game.Log().Info("command", zap.String("by", c.sender), zap.String("result", o.reply))
		}
	}
}

// chatLines cuts text into messages that fit their packets.
func chatLines(text string) iter.Seq[chat.Message] {
	return func(yield func(chat.Message) bool) {
		for line := range strings.SplitSeq(text, "\n") {
			for part := range slices.Chunk([]rune(line), maxLine) {
				if !yield(chat.Text(string(part))) {
					return
				}
			}
		}
	}
}

// aside is the style of what only a few get to read.
func aside(message chat.Message) chat.Message {
	message.Italic = true
	return message.SetColor(chat.Gray)
}
