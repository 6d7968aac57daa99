// Package item describes items and stacks of them.
package item

import (
	"math/rand/v2"

	"mc47/internal/block"
	"mc47/internal/nbt"
)

// MaxCount is the most that any slot takes.
const MaxCount = 64

// Stack is what a slot holds. The zero value is an empty slot.
type Stack struct {
	ID     ID
	Count  int8
	Damage int16
	Tag    *Tag // nil if it has none
}

// One is a single plain item.
func One(id ID) Stack { return Stack{ID: id}.WithCount(1) }

// Empty reports whether the slot holds nothing.
func (s Stack) Empty() bool { return s.ID == 0 }

// Kind describes the stack's item.
func (s Stack) Kind() *Kind { return s.ID.Kind() }

// Size is the count, as an int.
func (s Stack) Size() int { return int(s.Count) }

// Alike reports whether two stacks differ in count at most.
func (s Stack) Alike(o Stack) bool {
	return s.ID == o.ID && s.Damage == o.Damage && s.Tag.Equal(o.Tag)
}

// Equal reports whether two stacks have the same item, count, damage and tag.
func (s Stack) Equal(o Stack) bool { return s.Count == o.Count && s.Alike(o) }

// Joins reports whether two stacks merge when the game moves them. Damage then
// counts only if it tells subtypes apart.
func (s Stack) Joins(o Stack) bool {
	return s.ID == o.ID && (s.Damage == o.Damage || !s.Kind().HasSubtypes) && s.Tag.Equal(o.Tag)
}

// WithCount is the same item in another number. None of it is an empty slot.
func (s Stack) WithCount(n int) Stack {
	if n <= 0 || s.Empty() {
		return Stack{}
	}
	s.Count = int8(n)
	return s
}

// Take removes up to n items from the stack and returns them.
func (s *Stack) Take(n int) Stack {
	taken := s.WithCount(min(n, s.Size()))
	*s = s.WithCount(s.Size() - taken.Size())
	return taken
}

// Fill moves items from another stack into this one, if it is empty or they
// join, until it holds limit or a full stack. It reports whether any moved.
func (s *Stack) Fill(from *Stack, limit int) bool {
	room := min(limit, from.Kind().StackSize) - s.Size()
	if room <= 0 || from.Empty() || !s.Empty() && !s.Joins(*from) {
		return false
	}
	if moved := from.Take(room); s.Empty() {
		*s = moved
	} else {
		s.Count += moved.Count
	}
	return true
}

// Food is what eating the stack does, or nil if it is not food.
func (s Stack) Food() *Food {
	foods := s.Kind().Food
	for i := range foods {
		if foods[i].Meta == s.Damage {
			return &foods[i]
		}
	}
	if len(foods) == 0 {
		return nil
	}
	return &foods[0]
}

// The places where armour is worn, as indices of a player's armour.
const (
	Feet = iota
	Legs
	Chest
	Head
)

// WornOn is where the stack can be worn. Pumpkins and skulls go on the head.
func (s Stack) WornOn() (place int, ok bool) {
	switch s.Kind().Armour.Slot {
	case "feet":
		return Feet, true
	case "legs":
		return Legs, true
	case "chest":
		return Chest, true
	case "head":
		return Head, true
	}
	return Head, s.ID == ID(block.Pumpkin) || s.ID == Skull
}

// Wears reports whether the stack loses durability.
func (s Stack) Wears() bool { return s.Kind().Durability > 0 && !nbt.Flag(s.Tag.Tree(), "Unbreakable") }

// Wear takes durability from the stack, less what Unbreaking saves. If that
// breaks it, one item is gone.
func (s *Stack) Wear(amount int, random *rand.Rand) (broke bool) {
	if !s.Wears() {
		return false
	}
	damage := int(s.Damage) + amount
	if level := s.Enchantment(Unbreaking); level > 0 {
		for range amount {
			// Armour wears 60% of the time whatever its level.
			exposed := s.Kind().Armour.Points > 0 && random.Float32() < 0.6
			if !exposed && random.IntN(level+1) > 0 {
				damage--
			}
		}
	}
	broke = damage > s.Kind().Durability
	if broke {
		damage = 0
	}
	s.Damage = int16(damage)
	if broke {
		s.Take(1)
	}
	return broke
}
