package api

import (
	"mc47/internal/event"
	"mc47/internal/play"
	"mc47/internal/plugin"
)

// Events has a method for each event, which adds a listener and returns a function that removes it.
// Those of a [Server] hear of all worlds. Those of a [World] hear of its save or arena, and end with it.
//
// Listeners run in the order in which they were added, before the game has changed. One that sets
// Cancelled stops the event, and later listeners do not hear of it. One that fails cancels it too.
type Events struct {
	server *Server
	scope  *plugin.Scope
	realm  *play.Realm // nil for all
}

// listen subscribes to a hook that each realm has.
func listen[E any](e *Events, hookOf func(*play.Realm) *event.Hook[E], hear func(*E)) (off func()) {
	if e.scope.Closed() {
		return func() {}
	}
	if e.realm != nil {
		return e.scope.Track(subscribe(e.server, e.realm, hookOf(e.realm), hear))
	}
	game := e.server.game
	subscription := e.scope.Child()
	offs := map[*play.Realm]func(){}
	join := func(r *play.Realm) { offs[r] = subscription.Track(subscribe(e.server, r, hookOf(r), hear)) }
	for _, r := range game.Realms() {
		join(r)
	}
	subscription.Track(game.RealmAdded.On(func(added **play.Realm) { join(*added) }))
	subscription.Track(game.RealmRemoved.On(func(removed **play.Realm) {
		offs[*removed]()
		delete(offs, *removed)
	}))
	return subscription.Close
}

// offer tells a listener of an event that can be cancelled, unless it has been. The game's flag is set if the
// listener sets its own, or fails. It reports whether the event goes on, with the listener's changes.
func (e *Events) offer(name string, ofGame, ofListener *bool, tell func()) (goesOn bool) {
	if *ofGame {
		return false
	}
	returned := e.report(name, tell)
	*ofGame = *ofListener || !returned
	return !*ofGame
}

// report runs a listener, and reports whether it returned. The teleports that it asks for wait until the game's rule is done.
func (e *Events) report(name string, tell func()) (returned bool) {
	e.server.game.Hold()
	defer e.server.game.Release()
	return e.scope.Guard(name, tell)
}
