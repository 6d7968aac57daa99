package command

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/Tnze/go-mc/chat"
	"go.uber.org/zap"

	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/username"
)

var messageCommands = []command{
	{"me", anyone, me, "<message>"},
	{"say", speakers, say, "<message>"},
	{"tell", anyone, tell, "<player> <message>"},
	{"tellraw", cheats, tellraw, "<player> <json>"},
	{"title", cheats, title, "<player> <title <json>|subtitle <json>|times <fadeIn> <stay> <fadeOut>|clear|reset>"},
}

// message reads the rest of the line. An operator's selectors become the names that they match.
func (c *call) message() string {
	var words []string
	length := 0
	for word := range strings.FieldsSeq(c.rest()) {
		if username.IsSelector(word) {
			word = c.namesOf(word)
		}
		length += len(word) + 1
		if length > maxLine {
			c.fail(fmt.Errorf("With the names filled in, the message has over %d bytes", maxLine))
			break
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// namesOf leaves a selector as typed if it matches nothing.
func (c *call) namesOf(selector string) string {
	matches, _ := c.lookUp(selector, false)
	if len(matches) == 0 {
		return selector
	}
	names := make([]string, len(matches))
	for i, t := range matches {
		names[i] = t.name()
	}
	return strings.Join(names, ", ")
}

// component reads the rest of the line as JSON text, which is passed on as typed.
func (c *call) component() packet.Chat {
	text := packet.Chat(c.verbatim())
	if err := text.Check(); err != nil {
		c.fail(fmt.Errorf("Invalid json: %w", err))
	}
	return text
}

func (c *call) displayName() chat.Message {
	if c.session == nil {
		return chat.Text(c.sender)
	}
	return play.DisplayName(c.sender)
}

func say(c *call) (string, error) { return c.announce("chat.type.announcement", "[%s] %s") }

func me(c *call) (string, error) { return c.announce("chat.type.emote", "* %s %s") }

// announce has a reply only for those who cannot read the chat.
func (c *call) announce(key, echo string) (string, error) {
	c.quiet = true
	text := c.message()
	if err := c.done(); err != nil {
		return "", err
	}
	c.zone().Realm.Announce(chat.TranslateMsg(key, c.displayName(), chat.Text(text)))
	line := fmt.Sprintf(echo, c.sender, text)
	if c.session != nil || c.sender != Console {
		c.game.Log().Info("chat", zap.String("text", line))
	}
	if c.session != nil {
		return "", nil
	}
	return line, nil
}

func tell(c *call) (string, error) {
	to, text := c.player(), c.message()
	if err := c.done(); err != nil {
		return "", err
	}
	if to == c.session {
		return "", errors.New("You can't send a private message to yourself!")
	}
	to.Tell(aside(chat.TranslateMsg("commands.message.display.incoming", c.displayName(), chat.Text(text))))
	if c.session == nil {
		return fmt.Sprintf("You whisper to %s: %s", to.Player.Name, text), nil
	}
	c.session.Tell(aside(chat.TranslateMsg("commands.message.display.outgoing", play.DisplayName(to.Player.Name), chat.Text(text))))
	return "", nil
}

func tellraw(c *call) (string, error) {
	to, text := c.player(), c.component()
	if err := c.done(); err != nil {
		return "", err
	}
	to.TellRaw(text)
	return "", nil
}

func title(c *call) (string, error) {
	to, p := c.player(), &packet.Title{}
	ticks := func() int32 { return int32(c.integer(math.MinInt32, math.MaxInt32)) }
	switch c.oneOf("title", "subtitle", "times", "clear", "reset") {
	case "title":
		p.Action, p.Text = packet.ShowTitle, c.component()
	case "subtitle":
		p.Action, p.Text = packet.SetSubtitle, c.component()
	case "times":
		p.Action, p.FadeIn, p.Stay, p.FadeOut = packet.SetTitleTimes, ticks(), ticks(), ticks()
	case "clear":
		p.Action = packet.ClearTitle
	case "reset":
		p.Action = packet.ResetTitle
	}
	if err := c.done(); err != nil {
		return "", err
	}
	to.ShowTitle(p)
	return "Title command successfully executed", nil
}
