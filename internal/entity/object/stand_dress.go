package object

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// The slots of equipment.
const (
	hand = iota
	boots
	leggings
	chestplate
	helmet
	equipmentSlots
)

// What a slot's bit in DisabledSlots forbids, by its offset.
const (
	noUse     = 0
	noTaking  = 8
	noFilling = 16
)

// bodyParts lists the heights at which an empty hand finds each piece, in the order they are tried.
var bodyParts = [...]struct {
	slot               int
	from, to           float64
	smallFrom, smallTo float64
}{
	{boots, 0.1, 0.55, 0.1, 0.9},
	{chestplate, 0.9, 1.6, 1.2, 1.9},
	{leggings, 0.4, 1.2, 0.4, 1.4},
	{helmet, 1.6, math.MaxFloat64, 1.6, math.MaxFloat64},
}

func (s *stand) forbids(what, slot int) bool { return s.disabledSlots&(1<<(what+slot)) != 0 }

// InteractAt swaps the held item with the piece of its kind, or takes the piece that was clicked.
func (s *stand) InteractAt(p *entity.Player, point geom.Vec) {
	held := *p.Held()
	clicked, own := s.slotAt(point.Y), slotFor(held)
	if s.Removed || s.has(marker) {
		return
	}
	if s.forbids(noUse, clicked) || s.forbids(noUse, own) {
		clicked = hand
		if s.forbids(noUse, own) && s.forbids(noUse, hand) {
			return
		}
	}
	switch {
	case held.Empty() && !s.Equipped(clicked).Empty():
		s.swap(p, clicked)
	case !held.Empty() && (own != hand || s.has(showsArms)) && p.Client.MayShow(held.Tag):
		s.swap(p, own)
	}
}

func (s *stand) slotAt(height float64) int {
	for _, part := range bodyParts {
		found := height >= part.from && height < part.to
		if s.has(small) {
			found = 2*height >= part.smallFrom && 2*height < part.smallTo
		}
		if found && !s.Equipped(part.slot).Empty() {
			return part.slot
		}
	}
	return hand
}

func slotFor(stack item.Stack) int {
	place, wearable := stack.WornOn()
	if !wearable {
		return hand
	}
	return boots + place
}

func (s *stand) swap(p *entity.Player, slot int) {
	held, worn := p.Held(), s.Equipped(slot)
	switch {
	case worn.Empty() && s.forbids(noFilling, slot), !worn.Empty() && s.forbids(noTaking, slot):
	case worn.Empty() && p.Mode == entity.Creative:
		*worn = held.WithCount(1)
	case held.Size() <= 1:
		*held, *worn = *worn, *held
	case worn.Empty():
		*worn = held.Take(1)
	}
}
