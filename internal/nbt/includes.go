package nbt

import (
	"slices"
)

// Includes reports whether a tag has all that a pattern has, in the same types. A compound
// may have more fields, and a list more items in any order, but an empty list means just that.
func Includes(tag, pattern Tag) bool { return includes(tag, pattern, includesItems) }

// IncludesFields is Includes, except that lists have to be equal.
func IncludesFields(tag, pattern Tag) bool {
	return includes(tag, pattern, func(list, pattern List) bool { return Equal(list, pattern) })
}

func includes(tag, pattern Tag, listsMatch func(list, pattern List) bool) bool {
	switch pattern := pattern.(type) {
	case Compound:
		compound, ok := tag.(Compound)
		return ok && !slices.ContainsFunc(pattern, func(wanted Field) bool {
			field, found := Get[Tag](compound, wanted.Name)
			return !found || !includes(field, wanted.Tag, listsMatch)
		})
	case List:
		list, ok := tag.(List)
		return ok && listsMatch(list, pattern)
	}
	return Equal(tag, pattern)
}

func includesItems(list, pattern List) bool {
	if len(pattern.Items) == 0 {
		return len(list.Items) == 0
	}
	return !slices.ContainsFunc(pattern.Items, func(wanted Tag) bool {
		return !slices.ContainsFunc(list.Items, func(candidate Tag) bool { return Includes(candidate, wanted) })
	})
}

// MergedDeeply is Merged, except that a compound is merged into one that is already there.
func (c Compound) MergedDeeply(fields Compound) Compound {
	old, fields := c.byName(), slices.Clone(fields)
	for i, field := range fields {
		inner, isCompound := field.Tag.(Compound)
		oldInner, wasCompound := old[field.Name].(Compound)
		if isCompound && wasCompound {
			fields[i].Tag = oldInner.MergedDeeply(inner)
		}
	}
	return c.Merged(fields)
}
