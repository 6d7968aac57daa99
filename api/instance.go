package api

import (
	"fmt"

	"mc47/internal/event"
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
	own := scope.NewInstance()
	s := newServer(own, realm)
	own.Track(s.game.Grouping.On(s.tieRealms))
	w := s.world(realm.Home())
	w.scope.Track(own.Close)
	err := p.StartWorld(w)
	if err != nil {
		return fmt.Errorf("in a world: %w", err)
	}
	return nil
}

// tieRealms has all that the instance has a handle on tick on one goroutine, which spares it locks.
func (s *Server) tieRealms(**play.Game) {
	for zone := range s.worlds {
		s.home.TieTo(zone.Realm)
	}
	for session := range s.players {
		s.home.TieTo(session.Realm())
	}
}

// subscribe adds a listener to one realm. That of a Start can reach any realm, so no other may tick
// while it runs. Joins and quits need no such care, since they come while none is ticking.
func subscribe[E any](s *Server, r *play.Realm, hook *event.Hook[E], hear func(*E)) (off func()) {
	stopHearing := hook.On(hear)
	_, betweenTicks := any(hook).(*event.Hook[play.Passage])
	if s.home != nil || betweenTicks {
		return stopHearing
	}
	stopExposing := r.Expose()
	return func() {
		stopHearing()
		stopExposing()
	}
}
