package inventory

import (
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// AnyDamage matches a stack whatever its damage.
const AnyDamage = -1

// Filter picks stacks.
type Filter struct {
	ID     item.ID // 0 for any
	Damage int
	Tag    nbt.Compound // what the stack's tag must include; nil for any
}

func (f Filter) matches(s item.Stack, includes func(tag, pattern nbt.Tag) bool) bool {
	return (f.ID == 0 || f.ID == s.ID) && (f.Damage == AnyDamage || f.Damage == int(s.Damage)) &&
		(f.Tag == nil || s.Tag != nil && includes(s.Tag.Tree(), f.Tag))
}

// matching lists the main slots, the armour and the cursor that a filter picks. As in
// vanilla, the lists in the tags of the last two have to be equal.
func (p *Player) matching(f Filter) (slots []*item.Stack) {
	pick := func(slot *item.Stack, includes func(tag, pattern nbt.Tag) bool) {
		if f.matches(*slot, includes) {
			slots = append(slots, slot)
		}
	}
	for i := range p.Main {
		pick(&p.Main[i], nbt.Includes)
	}
	for i := range p.Armour {
		pick(&p.Armour[i], nbt.IncludesFields)
	}
	pick(&p.Cursor, nbt.IncludesFields)
	return slots
}

// Count is how many items of a kind the player carries.
func (p *Player) Count(f Filter) (n int) {
	for _, slot := range p.matching(f) {
		n += slot.Size()
	}
	return n
}

// Remove destroys up to n items of a kind.
func (p *Player) Remove(f Filter, n int) {
	for _, slot := range p.matching(f) {
		n -= slot.Take(n).Size()
	}
}
