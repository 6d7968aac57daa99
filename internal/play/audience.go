package play

import (
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

// audience shows what happens in a zone's level to the players who are near.
type audience struct{ *Zone }

func (a audience) Added(e *entity.Entity) {
	a.Realm.meter.noteEntity(e)
	a.tracker.Add(e)
	if e.Player == nil {
		a.beginTrail(e)
		a.showBoat(e, packet.FixedOf(e.Pos))
		a.Realm.noteFrame(e)
		return
	}
	SessionOf(e.Player).applyKnockback()
	SessionOf(e.Player).referee.spawned()
}

func (a audience) ChangedChunk(e *entity.Entity) { a.tracker.ChangedChunk(e) }

func (a audience) Removed(e *entity.Entity) {
	a.tracker.Remove(e)
	delete(a.mobTrails, e)
	a.hideBoat(e)
}

func (a audience) Swung(e *entity.Entity) {
	a.spare.swing = packet.Animation{Entity: packet.EntityID(e.ID), Animation: packet.AnimateSwing}
	a.tracker.ToViewers(e, &a.spare.swing)
}

func (a audience) Status(e *entity.Entity, status entity.Status) {
	a.tracker.ToViewersAndSelf(e, &packet.EntityStatus{Entity: packet.EntityID(e.ID), Status: int8(status)})
}

func (a audience) Animated(e, shownWith *entity.Entity, animation entity.Animation) {
	a.tracker.ToViewersAndSelf(shownWith, &packet.Animation{Entity: packet.EntityID(e.ID), Animation: uint8(animation)})
}

func (a audience) Equipped(e *entity.Entity, slot int, stack item.Stack) {
	a.Realm.meter.noteShown(stack.Tag)
	a.tracker.ToViewers(e, &packet.Equipment{Entity: packet.EntityID(e.ID), Slot: int16(slot), Item: stack})
}

func (a audience) Collected(e, by *entity.Entity) {
	a.tracker.ToViewers(e, &packet.Collect{Entity: packet.EntityID(e.ID), Collector: packet.EntityID(by.ID)})
}
