package behaviour

import (
	"mc47/internal/entity"
	"mc47/internal/item"
)

// UseUp is Exchange, except in creative.
func UseUp(p *entity.Player, leaves item.ID) {
	if p.Mode != entity.Creative {
		Exchange(p, leaves)
	}
}

// Exchange takes one of the held items, and gives what that leaves, if anything.
func Exchange(p *entity.Player, leaves item.ID) {
	if leaves == 0 {
		p.Held().Take(1)
	} else {
		ExchangeFor(p, item.One(leaves))
	}
}

// ExchangeFor takes one of the held items, and gives a stack: into the hand if that was the last.
func ExchangeFor(p *entity.Player, given item.Stack) {
	held := p.Held()
	held.Take(1)
	if held.Empty() {
		*held = given
	} else if !p.Inventory.Add(&given) {
		p.Drop(given)
	}
}

// SoundAt plays a sound that the player's own client does not predict.
func (s *Set) SoundAt(p *entity.Player, name string, volume, pitch float32) {
	s.Level.PlaySound(entity.Sound{Name: name, At: p.Pos, Volume: volume, Pitch: pitch, Source: p})
}

// Jitter is uniform from a base up to a range above it.
func (s *Set) Jitter(base, width float32) float32 {
	return base + float32(s.Level.Rand.Float32()*width)
}

// StartUsing begins to hold the use button, which ends in the item's Release or Finish.
func (s *Set) StartUsing(p *entity.Player) {
	row := s.ItemRow(p.Inventory.Held().ID)
	var use entity.Use
	if row.Release != nil {
		use.Release = func(p *entity.Player, used *item.Stack, steps int) { row.Release(s, p, used, steps) }
	}
	if row.Finish != nil {
		use.Finish = func(p *entity.Player) { row.Finish(s, p) }
	}
	p.StartUsingItem(use)
}
