package api

import (
	"mc47/internal/entity"
	"mc47/internal/event"
	"mc47/internal/inventory"
	"mc47/internal/play"
)

// ClickEvent comes before a click in any window but a [Menu]. A creative player's own inventory has none.
type ClickEvent struct {
	// Player is who clicks.
	Player *Player
	// Slot is as the protocol numbers it in that window. It is negative for no slot.
	Slot int
	// Item is what the slot holds.
	Item Item
	// OwnWindow is set for the player's inventory, and not for a chest or the like.
	OwnWindow bool
	// Right is set for a click or a shift-click with the right button.
	Right bool
	// Shift is set for a shift-click.
	Shift bool
	// Cancelled moves nothing.
	Cancelled bool
}

// OnClick listens for clicks in windows.
func (e *Events) OnClick(listener func(*ClickEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.ClickEvent] { return r.Events.Click }
	return listen(e, hookOf, func(in *play.ClickEvent) {
		out := &ClickEvent{
			Player: e.server.player(in.Session), Slot: in.Slot, Item: itemOf(in.Stack), OwnWindow: in.OwnWindow,
			Right: in.Mode <= inventory.Shift && in.Button == inventory.Right, Shift: in.Mode == inventory.Shift,
		}
		e.offer("OnClick", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// DropEvent comes when a player throws items away, with the key or out of a window.
type DropEvent struct {
	// Player is who throws.
	Player *Player
	// Item has left its slot.
	Item Item
	// Cancelled gives it back.
	Cancelled bool
}

// OnDrop listens for drops.
func (e *Events) OnDrop(listener func(*DropEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.DropEvent] { return r.Events.Drop }
	return listen(e, hookOf, func(in *entity.DropEvent) {
		out := &DropEvent{Player: e.server.playerOf(in.Player), Item: itemOf(in.Stack)}
		e.offer("OnDrop", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// PickupEvent comes in each tick in which a player could take an item or an arrow from the ground.
type PickupEvent struct {
	// Player is who takes it.
	Player *Player
	// Entity is what lies there.
	Entity *Entity
	// Item is what it would get.
	Item Item
	// Cancelled leaves it lying.
	Cancelled bool
}

// OnPickup listens for pickups.
func (e *Events) OnPickup(listener func(*PickupEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[entity.PickupEvent] { return r.Events.Pickup }
	return listen(e, hookOf, func(in *entity.PickupEvent) {
		out := &PickupEvent{Player: e.server.playerOf(in.Player), Entity: e.server.entity(in.Entity), Item: itemOf(in.Stack)}
		e.offer("OnPickup", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}
