package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/tracker"
)

// UseAction is what a player has clicked, and with which button.
type UseAction int

// The actions. A client that has clicked a block to no effect goes on to use its item.
const (
	UseItem UseAction = iota
	UseBlock
	UseEntity
	PunchBlock
)

// UseEvent comes before a click in the world does anything.
type UseEvent struct {
	Session   *Session
	Action    UseAction
	Pos       geom.BlockPos // of a block
	Face      geom.Face
	Entity    *entity.Entity
	Cancelled bool
}

// allowsUse fires the UseEvent. A listener that kills the player or changes its held stack has cancelled it too.
func (s *Session) allowsUse(use UseEvent) bool {
	hook := s.Realm().Events.Use
	if !hook.Heard() {
		return true
	}
	p := s.Player
	held, alive := *p.Held(), p.Alive()
	use.Session = s
	if !hook.Fire(use).Cancelled && held.Equal(*p.Held()) && alive == p.Alive() {
		return true
	}
	s.takeBackUse(use, held)
	return false
}

func (s *Session) takeBackUse(use UseEvent, held item.Stack) {
	s.windows.SendInventory()
	switch use.Action {
	case UseItem:
		s.zone.Behaviour.TakeBackAimed(s.Player)
	case UseEntity:
		s.takeBackInteraction(use.Entity)
	case UseBlock, PunchBlock:
		// A door swings with both halves, and is placed with both.
		beside := use.Pos.Side(use.Face)
		for _, pos := range [...]geom.BlockPos{use.Pos, use.Pos.Side(geom.Up), use.Pos.Side(geom.Down), beside} {
			s.resendBlock(pos)
			s.view.ResendBlockEntity(pos)
		}
		if s.zone.Behaviour.Row(held.Kind().Block.With(0)).TwoHigh {
			s.resendBlock(beside.Side(geom.Up))
		}
	}
}

// takeBackInteraction undoes the dye, the saddle, the name or the lead that a client has predicted.
func (s *Session) takeBackInteraction(target *entity.Entity) {
	if target.Kind.SpawnPacket == entity.SpawnMob && !target.Removed {
		s.send(&packet.Metadata{Entity: packet.EntityID(target.ID), Metadata: target.Metadata.All()})
		s.send(tracker.LeashPacket(target))
	}
}

// interact takes a right click on an entity. A client sends it twice, with and
// without the point, and listeners hear the one that the target answers.
func (s *Session) interact(target *entity.Entity, use *packet.UseEntity) {
	_, dressable := target.Actor.(entity.Dressable)
	_, interactor := target.Actor.(entity.Interactor)
	offer := UseEvent{Action: UseEntity, Entity: target}
	switch {
	case s.judgeByFeet(target).Refusal != "":
	case use.Action == packet.InteractAt:
		if dressable && s.allowsUse(offer) && !target.Removed {
			s.Player.InteractAt(target, geom.Vec{X: float64(use.X), Y: float64(use.Y), Z: float64(use.Z)})
		}
	case dressable && !interactor:
	case s.allowsUse(offer) && !target.Removed:
		s.Player.Interact(target)
	}
}

// ClickEvent comes before a click in a window that is no menu.
type ClickEvent struct {
	Session *Session
	inventory.Click
	Stack     item.Stack // in the slot
	OwnWindow bool
	Cancelled bool
}

func (c windowClient) AllowsClick(click inventory.Click, stack item.Stack, ownWindow bool) bool {
	return !c.Realm().Events.Click.Fire(ClickEvent{Session: c.Session, Click: click, Stack: stack, OwnWindow: ownWindow}).Cancelled
}

func (c client) ResendInventory() { c.windows.SendInventory() }
