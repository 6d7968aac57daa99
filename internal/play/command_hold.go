package play

import (
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

// maxQueuedCommands is more than a client's macro sends in the time that chunks take to load.
const maxQueuedCommands = 1000

// commandQueue keeps a player's commands in order while one of them is held.
type commandQueue struct {
	holds int
	lines []string
}

// HoldCommands has the player's further commands wait until release is called.
func (s *Session) HoldCommands() (release func()) {
	s.commands.holds++
	return func() { s.commands.holds-- }
}

func (s *Session) takeCommand(line string) {
	if len(s.commands.lines) == maxQueuedCommands {
		s.Tell(text.Of("Too many of your commands are waiting for chunks to load. This one is not run").Colored(text.Red))
		return
	}
	s.commands.lines = append(s.commands.lines, line)
	s.runCommands()
}

func (s *Session) runCommands() {
	q := &s.commands
	for q.holds == 0 && len(q.lines) > 0 {
		line := q.lines[0]
		q.lines = q.lines[1:]
		s.runCommand(line)
	}
}

func (s *Session) runCommand(line string) {
	defer s.contain(&packet.Say{})
	typed := s.Realm().Events.Command.Fire(CommandEvent{Session: s, Line: line})
	if !typed.Cancelled {
		s.game.Commands.Typed(s, typed.Line)
	}
}

// CommandEvent comes before a line that a player has typed is run.
type CommandEvent struct {
	Session   *Session
	Line      string // without the slash; a listener may change it
	Cancelled bool
}
