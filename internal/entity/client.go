package entity

import (
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/text"
)

// Client reaches one player's connection.
type Client interface {
	// Update comes once a tick, in the player's turn among the entities.
	Update()
	// VisibilityChanged asks for a new look at who sees the player, and whom it sees.
	VisibilityChanged()
	// Displaced tells of a position that the client did not choose.
	Displaced()
	// VehicleChanged tells that the player has got on or off.
	VehicleChanged()
	// EnteredStandIn tells that the player has come to the place of a damaged chunk.
	EnteredStandIn()
	LayDown(bed geom.BlockPos)

	// KnockedBack offers the motion that the victim of a blow is to take on.
	KnockedBack()
	// ArrowHit tells an archer that it has hit another player.
	ArrowHit()
	// Cursed shows the ghost of an elder guardian.
	Cursed()
	CombatBegan()
	// CombatEnded names the opponent who did the most harm.
	CombatEnded(ticks int, opponent ID)
	Died(o DeathMessage)

	PickedUp()
	FinishedUsing()
	EffectChanged(e item.Effect)
	EffectEnded(id item.EffectID)

	// OffLimits reports whether the border or spawn protection keeps the player from a cell.
	OffLimits(pos geom.BlockPos) bool
	// MayShow reports whether there is room nearby for a copy of a tag, and tells the player if not.
	MayShow(tag *item.Tag) bool
	// TakeBack undoes what the client has predicted for a cell, and for its held stack.
	TakeBack(pos geom.BlockPos)
	// ResendInventory undoes what the client has predicted for its items.
	ResendInventory()
	// Tell shows a line in the chat.
	Tell(message text.Component)
	// Refuse tells the player why not, by a translation key.
	Refuse(key string)
	// Decline tells the player that its held item does nothing here, and resends its inventory.
	Decline()
	OpenWindow(screen inventory.Screen)
	ShowLocked(screen inventory.Screen)
	// MakeMap starts a map of the ground around the player, or tells it why not.
	MakeMap() (number int16, made bool)
	// EnlargeMap and MayEnlargeMap are as in inventory.User.
	EnlargeMap(number int16) int16
	MayEnlargeMap(number int16) bool
	// OpenBook shows the held book. If it has changed, the client gets it first.
	OpenBook(changed bool)
	// OpenSignEditor lets the player write on the sign that it has placed.
	OpenSignEditor(pos geom.BlockPos)
}
