package api

import (
	"fmt"
	"slices"

	"mc47/internal/play"
	"mc47/internal/plugin"
)

// startInWorlds gives each realm an instance of its own, which shares no handle with any other.
func (p Plugin) startInWorlds(scope *plugin.Scope) error {
	game := scope.Host.Game
	for _, realm := range game.Realms() {
		err := p.startIn(scope, realm)
		if err != nil {
			return err
		}
	}
	scope.Track(game.RealmAdded.On(func(added **play.Realm) {
		realm := *added
		if realm.Removed() { // for another plugin's failure
			return
		}
		started := scope.Guard("StartWorld", func() {
			err := p.startIn(scope, realm)
			if err != nil {
				panic(plugin.Thrown{Cause: err})
			}
		})
		if !started {
			realm.Remove() // nobody is to play there without the plugin's rules
		}
	}))
	return nil
}

func (p Plugin) startIn(scope *plugin.Scope, realm *play.Realm) error {
	own := scope.Child()
	w := newServer(own).world(realm.Home())
	w.scope.Track(own.Close)
	err := p.StartWorld(w)
	if err != nil {
		return fmt.Errorf("in a world: %w", err)
	}
	return nil
}

// joined reports whether the instance listens to a realm, or has a handle on anything in it.
func (s *Server) joined(realm *play.Realm) bool {
	hasWorld := slices.ContainsFunc(realm.Zones(), func(z *play.Zone) bool { return s.worlds[z] != nil })
	hasPlayer := slices.ContainsFunc(realm.Sessions(), func(session *play.Session) bool { return s.players[session] != nil })
	return s.wideListeners > 0 || hasWorld || hasPlayer
}
