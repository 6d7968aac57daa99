package nbt

import (
	"bytes"
	"maps"
	"math"
	"slices"
)

// Numeric is any number that a tag can be read as, the numeric tags included.
type Numeric interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~float32 | ~float64
}

// Number reads the named tag as an N, whichever numeric type it has.
func Number[N Numeric](c Compound, name string) (n N, ok bool) {
	tag, _ := Get[Tag](c, name)
	return AsNumber[N](tag)
}

// AsNumber converts a numeric tag as vanilla does: integers wrap, and fractions
// round down.
func AsNumber[N Numeric](tag Tag) (n N, ok bool) {
	switch v := tag.(type) {
	case Byte:
		return N(v), true
	case Short:
		return N(v), true
	case Int:
		return N(v), true
	case Long:
		return N(v), true
	case Float:
		return fromFloat[N](float64(v)), true
	case Double:
		return fromFloat[N](float64(v)), true
	}
	return 0, false
}

// fromFloat gives the same result on every processor, which Go's conversion of
// a value out of range does not.
func fromFloat[N Numeric](f float64) N {
	switch holdsFractions := N(1)/2 != 0; {
	case holdsFractions:
		return N(f)
	case math.IsNaN(f):
		return 0
	case f >= math.MaxInt64:
		limit := int64(math.MaxInt64)
		return N(limit)
	}
	return N(int64(math.Floor(max(f, math.MinInt64))))
}

// Flag reports whether the named tag is a number whose low byte is not 0.
func Flag(c Compound, name string) bool {
	n, _ := Number[int8](c, name)
	return n != 0
}

// Bool is the tag that stands for a truth value.
func Bool(b bool) Byte {
	if b {
		return 1
	}
	return 0
}

// Items returns the items of the named list that are a T.
func Items[T Tag](c Compound, name string) (items []T) {
	list, _ := Get[List](c, name)
	for _, tag := range list.Items {
		if item, ok := tag.(T); ok {
			items = append(items, item)
		}
	}
	return items
}

// ListOf makes a list. An empty one has no item type, as in vanilla.
func ListOf[T Tag](items ...T) (list List) {
	list.Items = slices.Grow(list.Items, len(items))
	for _, item := range items {
		list.Of, list.Items = item.Type(), append(list.Items, item)
	}
	return list
}

// Has reports whether there is a tag of a name.
func (c Compound) Has(name string) bool { return c.index(name) >= 0 }

// Delete removes the named tag.
func (c *Compound) Delete(name string) {
	*c = slices.DeleteFunc(*c, func(f Field) bool { return f.Name == name })
}

// Clone returns a copy that shares nothing with c. That of nil is nil.
func (c Compound) Clone() Compound {
	clone := slices.Clone(c)
	for i := range clone {
		clone[i].Tag = cloneTag(clone[i].Tag)
	}
	return clone
}

func cloneTag(tag Tag) Tag {
	switch v := tag.(type) {
	case Bytes:
		return slices.Clone(v)
	case Ints:
		return slices.Clone(v)
	case Compound:
		return v.Clone()
	case List:
		v.Items = slices.Clone(v.Items)
		for i, item := range v.Items {
			v.Items[i] = cloneTag(item)
		}
		return v
	}
	return tag
}

// Equal reports whether two tags have the same type and contents. The order of
// a compound's fields and the item type of an empty list do not count. A NaN
// equals a NaN, so that every tag equals its copy.
func Equal(a, b Tag) bool {
	switch a := a.(type) {
	case Float:
		b, ok := b.(Float)
		return ok && sameFloat(float64(a), float64(b))
	case Double:
		b, ok := b.(Double)
		return ok && sameFloat(float64(a), float64(b))
	case Bytes:
		b, ok := b.(Bytes)
		return ok && bytes.Equal(a, b)
	case Ints:
		b, ok := b.(Ints)
		return ok && slices.Equal(a, b)
	case List:
		b, ok := b.(List)
		return ok && slices.EqualFunc(a.Items, b.Items, Equal)
	case Compound:
		b, ok := b.(Compound)
		return ok && sameFields(a, b)
	}
	return a == b
}

func sameFloat(a, b float64) bool { return a == b || math.IsNaN(a) && math.IsNaN(b) }

// sameFields compares each tag once, so a hostile tree costs linear time.
func sameFields(a, b Compound) bool {
	return maps.EqualFunc(a.byName(), b.byName(), Equal)
}

func (c Compound) byName() map[string]Tag {
	tags := make(map[string]Tag)
	for _, field := range c {
		tags[field.Name] = field.Tag
	}
	return tags
}
