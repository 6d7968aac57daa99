package api

import (
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/plugin"
)

// Server is one plugin's handle on the server. Its listeners hear of all worlds, future ones included.
type Server struct {
	Events

	scope    *plugin.Scope
	game     *play.Game
	players  map[*play.Session]*Player
	worlds   map[*play.Zone]*World
	store    *Store
	commands map[string]bool // by name
	home     *play.Realm     // of an instance of StartWorld; nil for that of Start, which can reach all
}

func newServer(scope *plugin.Scope, home *play.Realm) *Server {
	s := &Server{
		scope: scope, game: scope.Host.Game, home: home,
		players: map[*play.Session]*Player{}, worlds: map[*play.Zone]*World{},
		store: &Store{scope.Store()}, commands: map[string]bool{},
	}
	s.Events = Events{server: s, scope: scope}
	scope.Track(s.game.SessionEnded.On(func(ended **play.Session) { s.forgetPlayer(*ended) }))
	scope.Track(s.game.RealmRemoved.On(func(removed **play.Realm) { s.forgetRealm(*removed) }))
	return s
}

// Name is the plugin's own.
func (s *Server) Name() string { return s.scope.Name }

// Log writes a line to the server's log, under the plugin's name.
func (s *Server) Log(line string) { s.scope.Log.Info(line) }

// Warn is Log for something that the host should look into.
func (s *Server) Warn(line string) { s.scope.Log.Warn(line) }

// Ticks is the number of ticks since the server started. Twenty make a second.
func (s *Server) Ticks() int { return s.game.Ticks() }

// OnStop has a function run when the plugin is unloaded, while its handles still work. A server that stops has sent
// its players away by then. At a reload the new version has started by then, so do not leave writing the store to it.
func (s *Server) OnStop(stop func()) { s.scope.BeforeClose(stop) }

// Players lists those who are online, in order of joining.
func (s *Server) Players() []*Player { return s.playersOf(s.game.Sessions()) }

// Player finds one who is online by name, in any case. It is nil if there is none.
func (s *Server) Player(name string) *Player {
	for _, session := range s.game.Sessions() {
		if strings.EqualFold(session.Player.Name, name) {
			return s.player(session)
		}
	}
	return nil
}

// MainWorld is the overworld of the server's own save, which new players join.
func (s *Server) MainWorld() *World { return s.world(s.game.Home()) }

// Worlds lists the dimensions of all open saves, and all arenas.
func (s *Server) Worlds() (worlds []*World) {
	for _, realm := range s.game.Realms() {
		for _, zone := range realm.Zones() {
			worlds = append(worlds, s.world(zone))
		}
	}
	return worlds
}

// Broadcast shows a message to all players.
func (s *Server) Broadcast(message string) { s.game.Main().Announce(chatOf(message)) }

func (s *Server) playersOf(sessions []*play.Session) []*Player {
	players := make([]*Player, len(sessions))
	for i, session := range sessions {
		players[i] = s.player(session)
	}
	return players
}

// playerOf is nil for nil.
func (s *Server) playerOf(p *entity.Player) *Player {
	if p == nil {
		return nil
	}
	return s.player(play.SessionOf(p))
}
