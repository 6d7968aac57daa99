package api

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/play"
)

// Command is what players, the console and command blocks can run. Its arguments give it its usage and its completion.
type Command struct {
	// Name has small letters, digits, - and _.
	Name string
	// Aliases are further names.
	Aliases []string
	// Permission is what a player needs: see [Player.Can]. If it is empty, anyone may.
	Permission string
	// PlayersOnly refuses other senders, so that [Call.Player] is never nil.
	PlayersOnly bool
	// Args follow the name.
	Args []Arg
	// Subcommands are chosen by the first word. Run gets the lines that name none.
	Subcommands []Command
	// Run is called with sound arguments, while no world is ticking. Its error is shown to the sender.
	Run func(*Call) error
}

// Command adds a command, which help lists and Tab completes. A name that the server or another plugin has is an error.
func (s *Server) Command(c Command) (remove func(), err error) {
	err = c.check()
	if err != nil {
		return nil, fmt.Errorf("the command /%s: %w", c.Name, err)
	}
	for _, name := range c.names() {
		if s.commands[name] {
			return nil, fmt.Errorf("there are two commands named /%s", name)
		}
	}
	uninstall, err := s.scope.Host.Commands.Install(command.Command{
		Name: c.Name, Aliases: c.Aliases, Owner: s.Name(), ServerWide: true,
		Usage:     strings.Join(c.forms(), " OR /"+c.Name+" "),
		Allows:    func(from entity.Sender) bool { return s.allows(c, from) },
		Completes: func(call *command.Call, before []string) []string { return s.complete(c, call, before) },
		Run:       func(call *command.Call) error { return s.runCommand(c, call) },
	})
	if err != nil {
		return nil, err
	}
	s.noteCommand(c, true)
	return s.scope.Track(func() {
		s.noteCommand(c, false)
		uninstall()
	}), nil
}

func (s *Server) noteCommand(c Command, present bool) {
	for _, name := range c.names() {
		s.commands[name] = present
	}
}

func (c Command) names() []string { return append([]string{c.Name}, c.Aliases...) }

var commandName = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)

func (c Command) check() error {
	for _, name := range c.names() {
		if !commandName.MatchString(name) {
			return fmt.Errorf("%q is no name: use up to 32 small letters, digits, - and _, without a slash", name)
		}
	}
	if c.Run == nil && len(c.Subcommands) == 0 {
		return errors.New("it has nothing to run")
	}
	for _, sub := range c.Subcommands {
		err := sub.check()
		if err != nil {
			return fmt.Errorf("%s: %w", sub.Name, err)
		}
	}
	return checkArgs(c.Args)
}

// forms lists the ways to go on after the name.
func (c Command) forms() (forms []string) {
	if c.Run != nil {
		words := make([]string, len(c.Args))
		for i, arg := range c.Args {
			words[i] = arg.usage()
		}
		forms = append(forms, strings.Join(words, " "))
	}
	for _, sub := range c.Subcommands {
		for _, form := range sub.forms() {
			forms = append(forms, strings.TrimSpace(sub.Name+" "+form))
		}
	}
	return forms
}

func (s *Server) allows(c Command, from entity.Sender) bool {
	if c.Permission == "" || from.Permission >= command.Cheats {
		return true
	}
	return from.Kind == entity.PlayerSender && from.Entity != nil && from.Entity.Player != nil &&
		s.scope.Host.Granted(play.SessionOf(from.Entity.Player), c.Permission)
}

// descend follows the words that name subcommands, and returns the rest.
func (s *Server) descend(c Command, from entity.Sender, words []string) (Command, []string, error) {
	if !s.allows(c, from) {
		return c, nil, command.ErrPermission
	}
	for _, sub := range c.Subcommands {
		if len(words) > 0 && slices.Contains(sub.names(), strings.ToLower(words[0])) {
			return s.descend(sub, from, words[1:])
		}
	}
	return c, words, nil
}

func (s *Server) runCommand(root Command, call *command.Call) error {
	if s.scope.Closed() { // since the line was typed
		return command.ErrUnknown
	}
	c, words, err := s.descend(root, call.Sender, strings.Fields(call.Rest()))
	if err != nil {
		return err
	}
	out := s.newCall(call)
	switch {
	case c.Run == nil:
		return command.ErrUsage
	case (c.PlayersOnly || root.PlayersOnly) && (out.player == nil || !out.player.Online()):
		return refusal("Only a player can use this command")
	}
	err = out.read(c.Args, words)
	if err != nil {
		return err
	}
	returned := s.scope.Guard("/"+root.Name, func() { err = c.Run(out) })
	if !returned {
		return refusal("The command failed. The server's log has the cause")
	}
	return err
}

func (s *Server) complete(root Command, call *command.Call, before []string) (words []string) {
	c, rest, err := s.descend(root, call.Sender, before)
	if err != nil {
		return nil
	}
	for _, sub := range c.Subcommands {
		if len(rest) == 0 && s.allows(sub, call.Sender) {
			words = append(words, sub.Name)
		}
	}
	if len(rest) < len(c.Args) {
		words = append(words, s.newCall(call).suggest(c.Args[len(rest)])...)
	}
	return words
}
