package api

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/play"
)

// World is an arena, or one dimension of a save.
type World struct {
	Events

	zone         *play.Zone // nil once it is dropped
	entities     map[*entity.Entity]*Entity
	entitiesKept int // by the last sweep
}

// world gives the one handle of a zone.
func (s *Server) world(zone *play.Zone) *World {
	w := s.worlds[zone]
	if w != nil {
		return w
	}
	w = &World{Events: Events{server: s, scope: s.scope.Child(), realm: zone.Realm}, zone: zone, entities: map[*entity.Entity]*Entity{}}
	s.worlds[zone] = w
	w.scope.Track(w.forget)
	if zone.Realm.Removed() && !slices.Contains(s.game.Realms(), zone.Realm) {
		w.scope.Close()
	}
	return w
}

func (s *Server) worldOf(level *entity.Level) *World { return s.world(s.game.ZoneOf(level)) }

func (s *Server) forgetRealm(realm *play.Realm) {
	for _, zone := range realm.Zones() {
		w := s.worlds[zone]
		if w != nil {
			w.scope.Close()
		}
	}
}

// forget lets go of the zone, so that a handle which a plugin keeps holds no memory.
func (w *World) forget() {
	for _, handle := range w.entities {
		handle.other = nil
	}
	delete(w.server.worlds, w.zone)
	w.zone, w.realm, w.entities = nil, nil, nil
}

// Exists reports whether the world has yet to be dropped.
func (w *World) Exists() bool { return w.zone != nil && !w.realm.Removed() }

// Players lists those in the world, in order of arrival.
func (w *World) Players() []*Player {
	if !w.Exists() {
		return nil
	}
	return w.server.playersOf(w.zone.Sessions())
}

// Broadcast shows a message to the players in the world.
func (w *World) Broadcast(message string) {
	for _, p := range w.Players() {
		p.Tell(message)
	}
}

// Spawn is the middle of the block at the world's spawn point.
func (w *World) Spawn() Location {
	if !w.Exists() {
		return Location{}
	}
	return locationOf(w, w.zone.World.Spawn.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}), geom.Look{})
}

// At is a place in the world, facing south.
func (w *World) At(x, y, z float64) Location { return Location{World: w, Pos: Vec{x, y, z}} }
