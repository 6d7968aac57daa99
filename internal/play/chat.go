package play

import (
	"strings"
	"unicode"

	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/text"
)

// Each line adds to a counter that falls by one a tick.
const (
	spamPerLine = 20
	maxSpam     = 200
)

func (s *Session) handleChat(say *packet.Say) {
	if s.chatMode == packet.ChatHidden {
		return
	}
	line := strings.Join(strings.FieldsFunc(say.Message, isSpace), " ")
	if strings.ContainsFunc(line, func(r rune) bool { return r == '§' || r < ' ' || r == unicode.MaxASCII }) {
		s.Kick(kick.BadPacket.Saying("Illegal characters in chat"))
		return
	}
	command, ok := strings.CutPrefix(line, "/")
	if ok {
		s.takeCommand(command)
	} else {
		s.say(line)
	}
	s.spam += spamPerLine
	if s.spam > maxSpam && !s.Operator() {
		s.Kick(kick.Spam.Saying("disconnect.spam"))
	}
}

// ChatEvent comes before a line that is no command is logged and shown to all.
type ChatEvent struct {
	Session   *Session
	Text      string // a listener may change it
	Cancelled bool
}

func (s *Session) say(line string) {
	mute := s.Mute()
	if mute != nil {
		s.Tell(text.Of(mute.Error()).Colored(text.Red))
		return
	}
	said := s.Realm().Events.Chat.Fire(ChatEvent{Session: s, Text: line})
	if said.Cancelled {
		return
	}
	s.log.Info("chat", zap.String("text", said.Text))
	message := text.Translate("chat.type.text", DisplayName(s.Player), text.Of(said.Text))
	s.Realm().sendChat(message, packet.PositionChat)
}

// maxCompletions is how many may be asked for at once, and then one a tick. An
// answer can be a thousand times the size of its question.
const maxCompletions = 20

func (s *Session) handleTabComplete(typed *packet.TabComplete) {
	if s.activity.completions >= maxCompletions {
		return
	}
	s.activity.completions++
	answer := func(g *Game) { s.send(&packet.Completions{Matches: g.Commands.Complete(s, typed)}) }
	if s.game.Commands.OfPlugin(typed.Text) { // whose suggestions may look into any realm
		s.Realm().Later(answer)
	} else {
		answer(s.game)
	}
}

// isSpace is Java's idea of white space, which leaves out no-break spaces.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) && !strings.ContainsRune("\u0085\u00A0\u2007\u202F", r)
}

// DisplayName is a player's name in a message.
func DisplayName(p *entity.Player) text.Component { return memberName(p.Name, p.Team()) }

func memberName(name string, team *score.Team) text.Component {
	shown := text.Component{Text: team.Decorate(name), Style: text.Style{Insertion: name}}
	return shown.OnClick(text.SuggestCommand, "/msg "+name+" ")
}

// Announce sends a system message to everyone, in all realms.
func (r *Realm) Announce(message text.Component) { r.sendChat(message, packet.PositionSystem) }

// AnnounceTo is Announce for some of the players.
func (r *Realm) AnnounceTo(message text.Component, wanted func(*Session) bool) {
	p := &packet.Message{Message: packet.ChatOf(message), Position: packet.PositionSystem}
	r.broadcast(p, func(s *Session) bool { return wanted(s) && s.reads(p.Position) })
}

// announceTo is AnnounceTo for when no realm is ticking.
func (g *Game) announceTo(message text.Component, wanted func(*Session) bool) {
	p := &packet.Message{Message: packet.ChatOf(message), Position: packet.PositionSystem}
	g.sendWhere(p, func(s *Session) bool { return wanted(s) && s.reads(p.Position) })
}

func (r *Realm) sendChat(message text.Component, position int8) {
	p := &packet.Message{Message: packet.ChatOf(message), Position: position}
	r.broadcast(p, func(s *Session) bool { return s.reads(position) })
}

// Tell sends a system message to one player.
func (s *Session) Tell(message text.Component) {
	s.tellAt(packet.PositionSystem, packet.ChatOf(message))
}

func (s *Session) tellAt(position int8, json packet.Chat) {
	if s.reads(position) {
		s.send(&packet.Message{Message: json, Position: position})
	}
}

// ShowTitle changes the large text on the player's screen.
func (s *Session) ShowTitle(title *packet.Title) { s.send(title) }

func (s *Session) reads(position int8) bool {
	return s.chatMode != packet.ChatHidden && (s.chatMode != packet.ChatCommandsOnly || position != packet.PositionChat)
}

// Commands runs the commands of blocks, and those that players type.
type Commands interface {
	ForZone(z *Zone) entity.Commands
	Typed(s *Session, line string)
	OfPlugin(line string) bool
	Complete(s *Session, typed *packet.TabComplete) []string
}
