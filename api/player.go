package api

import (
	"mc47/internal/play"
	"mc47/internal/plugin"
)

// Player is one connection's player, through deaths and changes of world. One who joins again is a new Player.
type Player struct {
	server     *Server
	session    *play.Session // nil once it has quit
	scope      *plugin.Scope // closes when it quits, or the plugin is unloaded
	entity     *Entity
	name, uuid string

	tickets map[play.Claim]int
	hidden  map[*Player]*plugin.Scope
}

// player gives the one handle of a session.
func (s *Server) player(session *play.Session) *Player {
	p := s.players[session]
	if p != nil {
		return p
	}
	p = &Player{server: s, session: session, scope: s.scope.Child(), name: session.Player.Name, uuid: session.Player.UUID.String()}
	p.entity = &Entity{server: s, player: p}
	p.tickets, p.hidden = map[play.Claim]int{}, map[*Player]*plugin.Scope{}
	s.players[session] = p
	p.scope.Track(func() {
		p.session = nil
		delete(s.players, session)
	})
	if session.Left() { // its arrow may outlast it
		p.scope.Close()
	}
	return p
}

func (s *Server) forgetPlayer(session *play.Session) {
	p := s.players[session]
	if p != nil {
		p.scope.Close()
	}
}

// Name is the player's name, also after it has quit.
func (p *Player) Name() string { return p.name }

// UUID is the same with each visit, and so is the key under which to store things. It outlasts a quit.
func (p *Player) UUID() string { return p.uuid }

// Online reports whether the player has yet to quit.
func (p *Player) Online() bool { return p.session != nil }

// Operator reports whether the player is one of the server's operators.
func (p *Player) Operator() bool { return p.Online() && p.session.Operator() }

// Entity is the player as an entity.
func (p *Player) Entity() *Entity { return p.entity }

// World is where the player is. It is nil after a quit.
func (p *Player) World() *World { return p.entity.World() }

// Location is where the player's feet are, and where it looks.
func (p *Player) Location() Location { return p.entity.Location() }

// Tell shows the player a message in chat.
func (p *Player) Tell(message string) {
	if p.Online() {
		p.session.Tell(chatOf(message))
	}
}

// TellRich is Tell for a message with parts that can be clicked or pointed at.
func (p *Player) TellRich(parts ...Text) {
	if p.Online() {
		p.session.Tell(richChatOf(parts))
	}
}
