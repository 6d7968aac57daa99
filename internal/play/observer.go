package play

import (
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/tracker"
)

// observer turns what happens in the level into packets.
type observer struct{ *Zone }

func (o observer) Added(e *entity.Entity) {
	o.Realm.meter.noteEntity(e)
	o.tracker.Add(e)
	if e.Player == nil {
		return
	}
	o.Realm.Game.Knockback.apply(e.Player)
	if o.Realm.Game.Settings.Rules.SequenceNumbers {
		o.byEntity[e.ID].followLife()
	}
}

func (o observer) ChangedChunk(e *entity.Entity) { o.tracker.ChangedChunk(e) }
func (o observer) Removed(e *entity.Entity)      { o.tracker.Remove(e) }

func (o observer) PlayerUpdated(p *entity.Player)     { o.byEntity[p.ID].update() }
func (o observer) VisibilityChanged(p *entity.Player) { o.tracker.Rescan(o.byEntity[p.ID].viewer) }

func (o observer) Displaced(p *entity.Player) {
	o.byEntity[p.ID].Teleport(packet.Teleport{Vec: p.Pos, Look: p.Look})
}

func (o observer) Swung(p *entity.Player) {
	o.spare.swing = packet.Animation{Entity: packet.EntityID(p.ID), Animation: packet.AnimateSwing}
	o.tracker.ToViewers(&p.Entity, &o.spare.swing)
}

func (o observer) Hurt(p *entity.Player) {
	o.tracker.ToViewersAndSelf(&p.Entity, &packet.EntityStatus{Entity: packet.EntityID(p.ID), Status: packet.StatusHurt})
}

func (o observer) Animated(e *entity.Entity, shownWith *entity.Player, a entity.Animation) {
	o.tracker.ToViewersAndSelf(&shownWith.Entity, &packet.Animation{Entity: packet.EntityID(e.ID), Animation: uint8(a)})
}

func (o observer) Equipped(p *entity.Player, slot int, stack item.Stack) {
	o.Realm.meter.noteShown(stack.Tag)
	o.tracker.ToViewers(&p.Entity, &packet.Equipment{Entity: packet.EntityID(p.ID), Slot: int16(slot), Item: stack})
}

func (o observer) FinishedUsing(p *entity.Player) {
	o.byEntity[p.ID].send(&packet.EntityStatus{Entity: packet.EntityID(p.ID), Status: packet.StatusFinishedUsing})
}

func (o observer) Collected(e *entity.Entity, by *entity.Player) {
	o.tracker.ToViewers(e, &packet.Collect{Entity: packet.EntityID(e.ID), Collector: packet.EntityID(by.ID)})
	o.byEntity[by.ID].sendSlotChanges()
}

func (o observer) EffectChanged(p *entity.Player, e item.Effect) {
	o.byEntity[p.ID].send(tracker.EffectPacket(p, e))
}

func (o observer) EffectEnded(p *entity.Player, id item.EffectID) {
	o.byEntity[p.ID].send(&packet.RemoveEffect{Entity: packet.EntityID(p.ID), Effect: int8(id)})
}

func (o observer) ArrowHit(archer *entity.Player) {
	o.byEntity[archer.ID].send(&packet.GameState{Reason: packet.ArrowHitPlayer})
}

func (o observer) KnockedBack(victim *entity.Player) {
	s, speed := o.byEntity[victim.ID], packet.SpeedOf(victim.Motion)
	s.send(&packet.Velocity{Entity: s.entityID(), Speed: speed})
	s.notePush(speed.Vec(), false)
}

func (o observer) CombatBegan(p *entity.Player) {
	o.byEntity[p.ID].send(&packet.Combat{Event: packet.EnterCombat})
}

func (o observer) CombatEnded(p *entity.Player, ticks int, opponent entity.ID) {
	o.byEntity[p.ID].send(&packet.Combat{Event: packet.EndCombat, Duration: int32(ticks), Opponent: packet.EntityID(opponent)})
}
