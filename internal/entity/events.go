package entity

import (
	"math"

	"go.uber.org/zap"

	"mc47/internal/event"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/world"
)

// Offers are the hooks that come before a change to a level's entities, and can prevent it.
// A listener may do anything, so a rule looks again at what it has checked.
type Offers struct {
	Damage    *event.Hook[DamageEvent]
	Knockback *event.Hook[KnockbackEvent]
	Dying     *event.Hook[DyingEvent]
	Hunger    *event.Hook[HungerEvent]
	Drop      *event.Hook[DropEvent]
	Pickup    *event.Hook[PickupEvent]
	Launch    *event.Hook[LaunchEvent]
	Impact    *event.Hook[ImpactEvent]
	Spawn     *event.Hook[SpawnEvent]
	Teleport  *event.Hook[TeleportEvent]
}

// NewOffers returns hooks without listeners.
func NewOffers(log *zap.Logger) Offers {
	return Offers{
		Damage:    event.NewHook[DamageEvent](log),
		Knockback: event.NewHook[KnockbackEvent](log),
		Dying:     event.NewHook[DyingEvent](log),
		Hunger:    event.NewHook[HungerEvent](log),
		Drop:      event.NewHook[DropEvent](log),
		Pickup:    event.NewHook[PickupEvent](log),
		Launch:    event.NewHook[LaunchEvent](log),
		Impact:    event.NewHook[ImpactEvent](log),
		Spawn:     event.NewHook[SpawnEvent](log),
		Teleport:  event.NewHook[TeleportEvent](log),
	}
}

// KnockbackEvent comes when a hit or a blast has given its victim a motion, of which nobody has been told.
type KnockbackEvent struct {
	Victim    *Entity
	By        *Entity  // may be nil
	Motion    geom.Vec // a listener may change it
	Cancelled bool
}

// OfferKnockback lets listeners change the motion that a hit has left, or return it to what it was before.
func (lv *Living) OfferKnockback(by *Entity, before geom.Vec) {
	hook := lv.Level.Offers.Knockback
	if !hook.Heard() || lv.Motion == before {
		return
	}
	offer := hook.Fire(KnockbackEvent{Victim: &lv.Entity, By: by, Motion: lv.Motion})
	lv.Motion = offer.Motion
	if offer.Cancelled {
		lv.Motion, lv.VelocityChanged = before, false
	}
}

// offerPush is OfferKnockback for a blast, whose push is added to the motion.
func (lv *Living) offerPush(by *Entity, push geom.Vec) (allowed geom.Vec, changed bool) {
	motion := lv.Motion.Add(push)
	offer := lv.Level.Offers.Knockback.Fire(KnockbackEvent{Victim: &lv.Entity, By: by, Motion: motion})
	if offer.Cancelled {
		return geom.Vec{}, true
	}
	return offer.Motion.Sub(lv.Motion), offer.Motion != motion
}

// DyingEvent comes when a player's health is gone, before anything follows from that.
// A cancel gives it full health. A listener that gives it some has cancelled too.
type DyingEvent struct {
	Player    *Player
	Damage    Damage
	Killer    *Player // who has hurt it in the last five seconds; may be nil
	Keeps     bool    // it drops no items
	Silent    bool    // there is no message
	Cancelled bool
}

// spared fires the DyingEvent, and reports whether the player lives on.
func (p *Player) spared(d Damage) bool {
	dying := DyingEvent{Player: p, Damage: d, Keeps: p.Level.World.Rules.On(world.KeepInventory)}
	if p.Attacker != nil && p.Attacker.ID != p.ID {
		dying.Killer = p.Attacker.Player
	}
	p.fate = undecided
	dying = p.Level.Offers.Dying.Fire(dying)
	if dying.Cancelled && !p.Alive() {
		p.SetHealth(p.MaxHealth())
	}
	p.keepsItems, p.diesSilently = dying.Keeps, dying.Silent
	if !p.Alive() {
		p.fate = dead
		return false
	}
	p.fate = lives
	p.Attacker, p.PlayerCredit = nil, 0                   // or its next death would be credited to the same killer
	p.hitDelay.last = min(p.hitDelay.last, p.MaxHealth()) // so that it can be killed again
	return true
}

// fate keeps a player who is killed from within a hit from dying twice.
type fate uint8

const (
	lives fate = iota
	undecided
	dead
)

// Healable reports whether the player lives, or may yet be spared.
func (p *Player) Healable() bool { return p.Alive() || p.fate == undecided }

// Slay is Kill without the DamageEvent, so that a listener to that may call it.
func (p *Player) Slay() {
	if p.Alive() && p.fate == lives {
		p.hitDelay = hitDelay{}
		p.TakeDamage(Damage{Cause: Void, Amount: math.MaxFloat32})
	}
}

// HungerEvent comes before a player's food level falls by one.
type HungerEvent struct {
	Player    *Player
	Cancelled bool
}

// DropEvent comes when a player throws a stack away, which has left its slot. A cancel gives it back.
type DropEvent struct {
	Player    *Player
	Stack     item.Stack
	Cancelled bool
}

// MayThrowAway fires the DropEvent.
func (p *Player) MayThrowAway(stack item.Stack) bool {
	return !p.Level.Offers.Drop.Fire(DropEvent{Player: p, Stack: stack}).Cancelled
}

// PickupEvent comes in each step in which a player could take a dropped item or an arrow.
type PickupEvent struct {
	Player    *Player
	Entity    *Entity
	Stack     item.Stack
	Cancelled bool
}

// MayPickUp fires the PickupEvent.
func (p *Player) MayPickUp(e *Entity, stack item.Stack) bool {
	offer := p.Level.Offers.Pickup.Fire(PickupEvent{Player: p, Entity: e, Stack: stack})
	return !offer.Cancelled && !e.Removed && p.Alive()
}

// LaunchEvent comes before a player shoots, throws or casts, and before that costs it anything.
type LaunchEvent struct {
	Player    *Player
	Kind      *Kind
	Cancelled bool
}

// MayLaunch fires the LaunchEvent. A listener that changes the held stack has cancelled it too.
func (p *Player) MayLaunch(kind *Kind) bool {
	held := *p.Inventory.Held()
	offer := p.Level.Offers.Launch.Fire(LaunchEvent{Player: p, Kind: kind})
	if !offer.Cancelled && held.Equal(*p.Inventory.Held()) {
		return true
	}
	p.Client.ResendInventory()
	return false
}

// ImpactEvent comes when a projectile is about to hit. A cancel removes it, without any effect.
type ImpactEvent struct {
	Projectile *Entity
	Shooter    *Entity       // may be nil
	Target     *Entity       // nil for a block
	Block      geom.BlockPos // if there is no target
	Cancelled  bool
}

// SpawnEvent comes before an entity is added that is no player, and does not come from a chunk.
type SpawnEvent struct {
	Entity    *Entity // it is not in its level yet
	Cancelled bool
}

// TeleportCause is what sends a player elsewhere.
type TeleportCause string

// The causes.
const (
	ByPearl      TeleportCause = "pearl"
	ByCommand    TeleportCause = "command"
	BySpectating TeleportCause = "spectating"
	ByPortal     TeleportCause = "portal"
)

// TeleportEvent comes before the game sends a player elsewhere.
type TeleportEvent struct {
	Player    *Player
	Cause     TeleportCause
	Level     *Level
	To        geom.Vec
	Cancelled bool
}

// MayTeleport fires the TeleportEvent.
func (p *Player) MayTeleport(cause TeleportCause, l *Level, to geom.Vec) bool {
	return !p.Level.Offers.Teleport.Fire(TeleportEvent{Player: p, Cause: cause, Level: l, To: to}).Cancelled
}
