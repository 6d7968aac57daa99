package api

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/command"
	"mc47/internal/text"
)

// ArgType says what an argument takes.
type ArgType string

// The types of arguments.
const (
	// ArgWord is one word, and the default.
	ArgWord ArgType = "word"
	// ArgInt is a whole number.
	ArgInt ArgType = "int"
	// ArgNumber is any finite number.
	ArgNumber ArgType = "number"
	// ArgPlayer is the name of a player who is online.
	ArgPlayer ArgType = "player"
	// ArgText is all the rest of the line.
	ArgText ArgType = "text"
)

// Arg is one argument of a command.
type Arg struct {
	// Name is shown in the usage, and finds the value in a [Call].
	Name string
	// Type is a word if it is empty.
	Type ArgType
	// Optional arguments come last.
	Optional bool
	// Choices, if there are any, are the only words allowed, in any case.
	Choices []string
	// Min and Max bound a number, unless both are 0.
	Min, Max float64
	// Suggest, which may be nil, lists words for the Tab key.
	Suggest func(*Call) []string
}

func checkArgs(args []Arg) error {
	for i, arg := range args {
		switch {
		case arg.Name == "" || slices.ContainsFunc(args[:i], func(other Arg) bool { return other.Name == arg.Name }):
			return errors.New("each argument needs a name of its own")
		case !slices.Contains([]ArgType{"", ArgWord, ArgInt, ArgNumber, ArgPlayer, ArgText}, arg.Type):
			return fmt.Errorf("the type of %s is %q, and not word, int, number, player or text", arg.Name, arg.Type)
		case arg.Min > arg.Max:
			return fmt.Errorf("the least value of %s is above its greatest: set both", arg.Name)
		case i > 0 && args[i-1].Type == ArgText:
			return fmt.Errorf("%s follows an argument that takes the rest of the line", arg.Name)
		case i > 0 && args[i-1].Optional && !arg.Optional:
			return fmt.Errorf("%s follows an optional argument, and so has to be one", arg.Name)
		}
	}
	return nil
}

func (a Arg) usage() string {
	const mostShown = 6
	shown := a.Name
	if 0 < len(a.Choices) && len(a.Choices) <= mostShown {
		shown = strings.Join(a.Choices, "|")
	}
	if a.Optional {
		return "[" + shown + "]"
	}
	return "<" + shown + ">"
}

// Call is one run of a command. An argument that was left out, or is of another type, reads as zero.
type Call struct {
	server *Server
	call   *command.Call
	player *Player
	values map[string]argValue
}

type argValue struct {
	text   string
	number float64
	player *Player
}

func (s *Server) newCall(call *command.Call) *Call {
	c := &Call{server: s, call: call, values: map[string]argValue{}}
	if call.Sender.Entity != nil {
		c.player = s.playerOf(call.Sender.Entity.Player)
	}
	return c
}

// Player is the sender, or nil for the console and command blocks.
func (c *Call) Player() *Player { return c.player }

// Reply shows the sender a message.
func (c *Call) Reply(message string) {
	if c.player == nil {
		message = colourCode.ReplaceAllString(message, "")
	}
	c.call.Tell(chatOf(message))
}

// Has reports whether an argument was given.
func (c *Call) Has(name string) bool { return c.values[name].text != "" }

// Text is an argument as it was typed, or as its Choices spell it.
func (c *Call) Text(name string) string { return c.values[name].text }

// Int is an argument of the type int.
func (c *Call) Int(name string) int { return int(c.values[name].number) }

// Number is an argument of the type number or int.
func (c *Call) Number(name string) float64 { return c.values[name].number }

// Target is an argument of the type player.
func (c *Call) Target(name string) *Player { return c.values[name].player }

func (c *Call) read(args []Arg, words []string) error {
	for _, arg := range args {
		if len(words) == 0 && arg.Optional {
			return nil
		}
		if len(words) == 0 {
			return command.ErrUsage
		}
		taken := 1
		if arg.Type == ArgText {
			taken = len(words)
		}
		value, err := c.parse(arg, strings.Join(words[:taken], " "))
		if err != nil {
			return err
		}
		c.values[arg.Name], words = value, words[taken:]
	}
	if len(words) > 0 {
		return command.ErrUsage
	}
	return nil
}

func (c *Call) parse(arg Arg, word string) (value argValue, err error) {
	if len(arg.Choices) > 0 {
		i := slices.IndexFunc(arg.Choices, func(choice string) bool { return strings.EqualFold(choice, word) })
		if i < 0 {
			return value, refusal("'%s' is no %s. Choose from %s", word, arg.Name, strings.Join(arg.Choices, ", "))
		}
		word = arg.Choices[i]
	}
	value.text = word
	switch arg.Type {
	case ArgInt, ArgNumber:
		value.number, err = arg.parseNumber(word)
	case ArgPlayer:
		value.player = c.server.Player(word)
		if value.player == nil {
			err = command.PlayerNotFound(word)
		}
	}
	return value, err
}

func (a Arg) parseNumber(word string) (float64, error) {
	n, err := strconv.ParseFloat(word, 64)
	_, notWhole := strconv.ParseInt(word, 10, 32)
	switch {
	case a.Type == ArgInt && notWhole != nil:
		return 0, refusal("'%s' is not a valid whole number", word)
	case err != nil || math.IsNaN(n) || math.IsInf(n, 0):
		return 0, refusal("'%s' is not a valid number", word)
	case (a.Min != 0 || a.Max != 0) && (n < a.Min || n > a.Max):
		return 0, refusal("The %s must be from %v to %v, not %s", a.Name, a.Min, a.Max, word)
	}
	return n, nil
}

func refusal(format string, with ...any) error {
	return &command.Refusal{Reason: text.Of(fmt.Sprintf(format, with...))}
}

func (c *Call) suggest(arg Arg) (words []string) {
	switch {
	case arg.Suggest != nil:
		c.server.scope.Guard("a command's suggestions", func() { words = arg.Suggest(c) })
	case arg.Type == ArgPlayer:
		for _, session := range c.server.game.Sessions() {
			words = append(words, session.Player.Name)
		}
	}
	return slices.Concat(words, arg.Choices)
}
