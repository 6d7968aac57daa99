package api

import (
	"mc47/internal/behaviour"
	"mc47/internal/event"
	"mc47/internal/play"
)

// PlaceEvent comes before a player adds something to the world: a block, a liquid or a fire, or an entity such as
// a painting, a stand, a vehicle or a mob from an egg. Tilling and bone meal count too.
type PlaceEvent struct {
	// Player is who builds.
	Player *Player
	// Pos is the place in its world: of a door's lower half, or a bed's foot.
	Pos BlockPos
	// Block is what is to stand there. It is air for an entity, and for bone meal.
	Block Block
	// Item is what the player holds.
	Item Item
	// Cancelled leaves the player its item.
	Cancelled bool
}

// OnPlace listens for players who build.
func (e *Events) OnPlace(listener func(*PlaceEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[behaviour.PlaceEvent] { return r.Events.Place }
	return listen(e, hookOf, func(in *behaviour.PlaceEvent) {
		out := &PlaceEvent{Player: e.server.playerOf(in.Player), Pos: BlockPos(in.Pos), Block: blockOf(in.State), Item: itemOf(*in.Player.Held())}
		e.offer("OnPlace", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// UseItemEvent comes before a right click uses the held item itself. It also follows a click on a block that did nothing.
type UseItemEvent struct {
	// Player is who clicks.
	Player *Player
	// Item is what it holds, and never empty.
	Item Item
	// Cancelled keeps it from eating, blocking, throwing and the like.
	Cancelled bool
}

// OnUseItem listens for the use of items, such as a compass that opens a menu.
func (e *Events) OnUseItem(listener func(*UseItemEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.UseEvent] { return r.Events.Use }
	return listen(e, hookOf, func(in *play.UseEvent) {
		if in.Action != play.UseItem {
			return
		}
		out := &UseItemEvent{Player: e.server.player(in.Session), Item: itemOf(*in.Session.Player.Held())}
		e.offer("OnUseItem", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// UseBlockEvent comes before a right click on a block, and so before any [PlaceEvent] of it.
type UseBlockEvent struct {
	// Player is who clicks.
	Player *Player
	// Item is what it holds.
	Item Item
	// Pos is the place in its world.
	Pos BlockPos
	// Block is what stands there.
	Block Block
	// Cancelled keeps the block from opening or switching, and the item from being used on it.
	Cancelled bool
}

// OnUseBlock listens for right clicks on blocks.
func (e *Events) OnUseBlock(listener func(*UseBlockEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.UseEvent] { return r.Events.Use }
	return listen(e, hookOf, func(in *play.UseEvent) {
		if in.Action != play.UseBlock {
			return
		}
		out := &UseBlockEvent{Player: e.server.player(in.Session), Item: itemOf(*in.Session.Player.Held()), Pos: BlockPos(in.Pos), Block: blockOf(in.Session.Zone().World.Block(in.Pos))}
		e.offer("OnUseBlock", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// PunchBlockEvent comes before a left click on a block, with which digging starts.
type PunchBlockEvent struct {
	// Player is who clicks.
	Player *Player
	// Item is what it holds.
	Item Item
	// Pos is the place in its world.
	Pos BlockPos
	// Block is what stands there.
	Block Block
	// Cancelled keeps it from digging, from eating a cake and from playing a note.
	Cancelled bool
}

// OnPunchBlock listens for left clicks on blocks.
func (e *Events) OnPunchBlock(listener func(*PunchBlockEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.UseEvent] { return r.Events.Use }
	return listen(e, hookOf, func(in *play.UseEvent) {
		if in.Action != play.PunchBlock {
			return
		}
		out := &PunchBlockEvent{Player: e.server.player(in.Session), Item: itemOf(*in.Session.Player.Held()), Pos: BlockPos(in.Pos), Block: blockOf(in.Session.Zone().World.Block(in.Pos))}
		e.offer("OnPunchBlock", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}

// UseEntityEvent comes before a right click on an entity. A left click is a [DamageEvent].
type UseEntityEvent struct {
	// Player is who clicks.
	Player *Player
	// Item is what it holds.
	Item Item
	// Entity is what it clicks.
	Entity *Entity
	// Cancelled keeps it from riding, trading and shearing, and from changing a frame or a stand.
	Cancelled bool
}

// OnUseEntity listens for right clicks on entities.
func (e *Events) OnUseEntity(listener func(*UseEntityEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[play.UseEvent] { return r.Events.Use }
	return listen(e, hookOf, func(in *play.UseEvent) {
		if in.Action != play.UseEntity {
			return
		}
		out := &UseEntityEvent{Player: e.server.player(in.Session), Item: itemOf(*in.Session.Player.Held()), Entity: e.server.entity(in.Entity)}
		e.offer("OnUseEntity", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}
