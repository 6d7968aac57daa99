package api

import (
	"maps"

	"mc47/internal/entity"
)

// Entity is a mob, an item on the ground, a projectile, a vehicle, a player, or anything else that is no block.
// One that is unloaded with its chunk is gone, and comes back as a new Entity with the same UUID.
type Entity struct {
	server *Server
	player *Player        // nil unless it is one
	other  *entity.Entity // nil if it is a player, or gone
}

// entity gives the one handle of an entity, and nil for nil.
func (s *Server) entity(e *entity.Entity) *Entity {
	switch {
	case e == nil:
		return nil
	case e.Player != nil:
		return s.playerOf(e.Player).entity
	}
	w := s.worldOf(e.Level)
	if !w.Exists() {
		return &Entity{server: s}
	}
	handle := w.entities[e]
	if handle == nil {
		w.forgetRemoved()
		handle = &Entity{server: s, other: e}
		w.entities[e] = handle
	}
	return handle
}

// forgetRemoved sweeps the handles whenever their number has doubled.
func (w *World) forgetRemoved() {
	const fewest = 64
	if len(w.entities) < max(fewest, 2*w.entitiesKept) {
		return
	}
	maps.DeleteFunc(w.entities, func(e *entity.Entity, handle *Entity) bool {
		gone := e.Removed || e.Level.Entity(e.ID) != e
		if gone {
			handle.other = nil
		}
		return gone
	})
	w.entitiesKept = len(w.entities)
}

// body is nil once the entity is gone.
func (e *Entity) body() *entity.Entity {
	switch {
	case e.player != nil && e.player.Online():
		return &e.player.session.Player.Entity
	case e.other != nil && !e.other.Removed:
		return e.other
	}
	return nil
}

// Exists reports whether the entity is still in a world.
func (e *Entity) Exists() bool { return e.body() != nil }

// Player is nil unless the entity is one.
func (e *Entity) Player() *Player { return e.player }

// Type is the entity's name in the summon command, such as Zombie or Arrow, or else Player.
func (e *Entity) Type() string {
	switch {
	case e.player != nil:
		return "Player"
	case e.other != nil:
		return e.other.Kind.Name
	}
	return ""
}

// UUID outlasts a restart.
func (e *Entity) UUID() string {
	switch {
	case e.player != nil:
		return e.player.uuid
	case e.other != nil:
		return e.other.UUID.String()
	}
	return ""
}

// World is where the entity is. It is nil once that is gone.
func (e *Entity) World() *World { return e.Location().World }

// Location is where the entity's feet are, and where it looks.
func (e *Entity) Location() Location {
	body := e.body()
	if body == nil {
		return Location{}
	}
	return locationOf(e.server.worldOf(body.Level), body.Pos, body.Look)
}

// Remove takes the entity out of its world, without drops. It leaves a player alone.
func (e *Entity) Remove() {
	if e.player == nil && e.Exists() {
		e.other.Discard()
	}
}
