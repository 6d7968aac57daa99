package api

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/event"
	"mc47/internal/geom"
	"mc47/internal/play"
)

// LaunchEvent comes before a player shoots, throws or casts.
type LaunchEvent struct {
	// Player is who does.
	Player *Player
	// Type is the projectile's, such as Arrow, Snowball or ThrownEnderpearl.
	Type string
	// Cancelled leaves the player its item.
	Cancelled bool
}

// OnLaunch listens for players' projectiles.
func (e *Events) OnLaunch(listener func(*LaunchEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.LaunchEvent] { return r.Events.Launch }
	return listen(e, hookOf, func(in *entity.LaunchEvent) {
		out := &LaunchEvent{Player: e.server.playerOf(in.Player), Type: in.Kind.Name}
		e.offer("OnLaunch", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// ProjectileHitEvent comes when a projectile is about to hit.
type ProjectileHitEvent struct {
	// Projectile is what flies.
	Projectile *Entity
	// Shooter may be nil.
	Shooter *Entity
	// Target is nil for a block.
	Target *Entity
	// Pos is that block's place.
	Pos BlockPos
	// Cancelled removes the projectile, without any effect.
	Cancelled bool
}

// OnProjectileHit listens for the hits of all projectiles.
func (e *Events) OnProjectileHit(listener func(*ProjectileHitEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.ImpactEvent] { return r.Events.Impact }
	return listen(e, hookOf, func(in *entity.ImpactEvent) {
		s := e.server
		out := &ProjectileHitEvent{Projectile: s.entity(in.Projectile), Shooter: s.entity(in.Shooter), Target: s.entity(in.Target), Pos: BlockPos(in.Block)}
		e.offer("OnProjectileHit", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// SpawnEvent comes before a new entity of any type appears, but for players. Those that are loaded with a chunk are not new.
type SpawnEvent struct {
	// Type is such as Zombie or Item.
	Type string
	// Location is where.
	Location Location
	// Cancelled keeps it out.
	Cancelled bool
}

// OnSpawn listens for new entities.
func (e *Events) OnSpawn(listener func(*SpawnEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.SpawnEvent] { return r.Events.Spawn }
	return listen(e, hookOf, func(in *entity.SpawnEvent) {
		at := locationOf(e.server.worldOf(in.Entity.Level), in.Entity.Pos, in.Entity.Look)
		out := &SpawnEvent{Type: in.Entity.Kind.Name, Location: at}
		e.offer("OnSpawn", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// ExplosionEvent comes before an explosion has any effect.
type ExplosionEvent struct {
	// Location is its centre.
	Location Location
	// Power is 4 for TNT.
	Power float64
	// Igniter may be nil.
	Igniter *Entity
	// Blocks are those that it destroys. Take out those that are to stay.
	Blocks []BlockPos
	// Cancelled spares entities too, and nothing is seen or heard.
	Cancelled bool
}

// OnExplosion listens for explosions.
func (e *Events) OnExplosion(listener func(*ExplosionEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[behaviour.ExplosionEvent] { return r.Events.Explosion }
	return listen(e, hookOf, func(in *behaviour.ExplosionEvent) {
		at := locationOf(e.server.worldOf(in.Level), in.At, geom.Look{})
		out := &ExplosionEvent{Location: at, Power: float64(in.Power), Igniter: e.server.entity(in.Igniter)}
		spared := map[BlockPos]bool{}
		for _, pos := range in.Cells {
			if in.Level.World.Block(pos) != behaviour.Air {
				out.Blocks, spared[BlockPos(pos)] = append(out.Blocks, BlockPos(pos)), true
			}
		}
		e.offer("OnExplosion", &in.Cancelled, &out.Cancelled, func() { listener(out) })
		for _, pos := range out.Blocks {
			delete(spared, pos)
		}
		in.Cells = slices.DeleteFunc(in.Cells, func(pos geom.BlockPos) bool { return spared[BlockPos(pos)] })
	})
}
