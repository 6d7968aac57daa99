package api

import (
	"cmp"
	"math"

	"mc47/internal/entity"
	"mc47/internal/event"
	"mc47/internal/play"
)

// DamageCause is a way of being hurt.
type DamageCause string

// The values of DamageCause.
const (
	CauseMelee       DamageCause = "melee"
	CauseProjectile  DamageCause = "projectile"
	CauseExplosion   DamageCause = "explosion"
	CauseFall        DamageCause = "fall"
	CauseVoid        DamageCause = "void"
	CauseFire        DamageCause = "fire"
	CauseMagic       DamageCause = "magic"
	CauseDrowning    DamageCause = "drowning"
	CauseSuffocation DamageCause = "suffocation"
	CauseStarvation  DamageCause = "starvation"
	CauseOther       DamageCause = "other"
)

var plainCauses = map[*entity.Cause]DamageCause{
	entity.Melee: CauseMelee, entity.MobMelee: CauseMelee, entity.Falling: CauseFall, entity.Void: CauseVoid,
	entity.Drowning: CauseDrowning, entity.Suffocation: CauseSuffocation, entity.Starvation: CauseStarvation,
}

func causeOf(c *entity.Cause) DamageCause {
	switch {
	case c.Blast():
		return CauseExplosion
	case c.Fiery():
		return CauseFire
	case c.Magical():
		return CauseMagic
	case c.Indirect():
		return CauseProjectile
	}
	return cmp.Or(plainCauses[c], CauseOther)
}

// asPlayer is nil for nil, and for all but a player.
func (s *Server) asPlayer(e *entity.Entity) *Player {
	if e == nil {
		return nil
	}
	return s.playerOf(e.Player)
}

// DamageEvent comes before any entity is hurt, a painting, a frame or a stand too.
type DamageEvent struct {
	// Victim is what is hurt.
	Victim *Entity
	// Player is the victim, or nil if that is no player.
	Player *Player
	// By is who is responsible, such as an arrow's shooter. It may be nil.
	By *Entity
	// Attacker is By, or nil if that is no player.
	Attacker *Player
	// Cause is how. The kill command counts as the void.
	Cause DamageCause
	// Amount is in half hearts, before armour and the delay after an earlier hit, and may be changed.
	Amount float64
	// Cancelled leaves no wound, knockback or fire.
	Cancelled bool
}

// OnDamage listens for damage.
func (e *Events) OnDamage(listener func(*DamageEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.DamageEvent] { return r.Events.Damage }
	return listen(e, hookOf, func(in *entity.DamageEvent) {
		s := e.server
		out := &DamageEvent{
			Victim: s.entity(in.Victim), Player: s.asPlayer(in.Victim), By: s.entity(in.By), Attacker: s.asPlayer(in.By),
			Cause: causeOf(in.Cause), Amount: float64(in.Amount),
		}
		if e.offer("OnDamage", &in.Cancelled, &out.Cancelled, func() { listener(out) }) {
			in.Amount = float32(min(out.Amount, math.MaxFloat32))
		}
	})
}

// KnockbackEvent comes when a hit or a blast is about to push something that lives.
type KnockbackEvent struct {
	// Victim is what is pushed.
	Victim *Entity
	// Player is the victim, or nil if that is no player.
	Player *Player
	// By is who is responsible. It may be nil.
	By *Entity
	// Velocity is the victim's new motion in blocks a tick, and may be changed.
	Velocity Vec
	// Cancelled leaves the wound, but no push.
	Cancelled bool
}

// OnKnockback listens for knockback.
func (e *Events) OnKnockback(listener func(*KnockbackEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.KnockbackEvent] { return r.Events.Knockback }
	return listen(e, hookOf, func(in *entity.KnockbackEvent) {
		s, given := e.server, Vec(in.Motion)
		out := &KnockbackEvent{Victim: s.entity(in.Victim), Player: s.asPlayer(in.Victim), By: s.entity(in.By), Velocity: Vec(in.Motion)}
		if e.offer("OnKnockback", &in.Cancelled, &out.Cancelled, func() { listener(out) }) && out.Velocity != given {
			in.Motion = out.Velocity.motion()
		}
	})
}

// DeathEvent comes when a player's health is gone, before its client knows.
type DeathEvent struct {
	// Player is who dies.
	Player *Player
	// Killer is who has last hurt it, within five seconds. It may be nil.
	Killer *Player
	// Cause is that of the last blow.
	Cause DamageCause
	// KeepInventory has the player respawn with its items. Its experience follows the game rule.
	KeepInventory bool
	// Silent leaves out the death message.
	Silent bool
	// Cancelled lets it live on with full health, and without the death screen. So does healing it.
	Cancelled bool
}

// OnDeath listens for players' deaths.
func (e *Events) OnDeath(listener func(*DeathEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.DyingEvent] { return r.Events.Dying }
	return listen(e, hookOf, func(in *entity.DyingEvent) {
		out := &DeathEvent{
			Player: e.server.playerOf(in.Player), Killer: e.server.playerOf(in.Killer), Cause: causeOf(in.Damage.Cause),
			KeepInventory: in.Keeps, Silent: in.Silent,
		}
		if e.offer("OnDeath", &in.Cancelled, &out.Cancelled, func() { listener(out) }) {
			in.Keeps, in.Silent = out.KeepInventory, out.Silent
		}
	})
}

// RespawnEvent comes once a dead player lives again. A teleport from its listener takes effect before the client sees the spawn.
type RespawnEvent struct {
	// Player is who has respawned.
	Player *Player
}

// OnRespawn listens for respawns.
func (e *Events) OnRespawn(listener func(*RespawnEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[*play.Session] { return r.Events.Respawned }
	return listen(e, hookOf, func(in **play.Session) {
		out := &RespawnEvent{Player: e.server.player(*in)}
		e.report("OnRespawn", func() { listener(out) })
	})
}

// HungerEvent comes before a player's food level falls by one.
type HungerEvent struct {
	// Player is who gets hungrier.
	Player *Player
	// Cancelled keeps the level.
	Cancelled bool
}

// OnHunger listens for hunger.
func (e *Events) OnHunger(listener func(*HungerEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.HungerEvent] { return r.Events.Hunger }
	return listen(e, hookOf, func(in *entity.HungerEvent) {
		out := &HungerEvent{Player: e.server.playerOf(in.Player)}
		e.offer("OnHunger", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}
