package inventory

import (
	"slices"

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

func (f Filter) matches(s item.Stack) bool {
	return (f.ID == 0 || f.ID == s.ID) && (f.Damage == AnyDamage || f.Damage == int(s.Damage)) &&
		(f.Tag == nil || s.Tag != nil && includes(s.Tag.Tree(), f.Tag))
}

// includes reports whether a tag has all that a pattern has. Compounds may have
// more fields, and lists more items in any order, but an empty list means just that.
func includes(tag, pattern nbt.Tag) bool {
	switch pattern := pattern.(type) {
	case nbt.Compound:
		compound, ok := tag.(nbt.Compound)
		return ok && !slices.ContainsFunc(pattern, func(wanted nbt.Field) bool {
			field, found := nbt.Get[nbt.Tag](compound, wanted.Name)
			return !found || !includes(field, wanted.Tag)
		})
	case nbt.List:
		list, ok := tag.(nbt.List)
		return ok && (len(pattern.Items) > 0 || len(list.Items) == 0) && !slices.ContainsFunc(pattern.Items, func(wanted nbt.Tag) bool {
			return !slices.ContainsFunc(list.Items, func(candidate nbt.Tag) bool { return includes(candidate, wanted) })
		})
	}
	return nbt.Equal(tag, pattern)
}

// matching lists the main slots, the armour and the cursor that a filter picks.
func (p *Player) matching(f Filter) (slots []*item.Stack) {
	for _, run := range p.carried() {
		for i := range run.slots {
			slots = append(slots, &run.slots[i])
		}
	}
	return slices.DeleteFunc(append(slots, &p.Cursor), func(s *item.Stack) bool { return !f.matches(*s) })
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
