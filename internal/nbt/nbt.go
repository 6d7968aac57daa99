// Package nbt reads and writes Minecraft's binary tag format as an ordered
// tree. What it reads it writes back unchanged, and it never allocates more
// than the input can justify.
package nbt

import (
	"slices"
)

// Type is a tag's id in the format.
type Type uint8

// The tag types of 1.8.
const (
	TypeEnd Type = iota
	TypeByte
	TypeShort
	TypeInt
	TypeLong
	TypeFloat
	TypeDouble
	TypeBytes
	TypeString
	TypeList
	TypeCompound
	TypeInts
)

// Tag is a value of one of this package's eleven tag types.
type Tag interface{ Type() Type }

// The scalar and array tags.
type (
	Byte   int8
	Short  int16
	Int    int32
	Long   int64
	Float  float32
	Double float64
	Bytes  []byte
	String string
	Ints   []int32
)

// List holds tags of one type. Of matters only while the list is empty.
type List struct {
	Of    Type
	Items []Tag
}

// Compound holds named tags in their stored order.
type Compound []Field

// Field is one named tag of a compound.
type Field struct {
	Name string
	Tag  Tag
}

func (Byte) Type() Type     { return TypeByte }
func (Short) Type() Type    { return TypeShort }
func (Int) Type() Type      { return TypeInt }
func (Long) Type() Type     { return TypeLong }
func (Float) Type() Type    { return TypeFloat }
func (Double) Type() Type   { return TypeDouble }
func (Bytes) Type() Type    { return TypeBytes }
func (String) Type() Type   { return TypeString }
func (List) Type() Type     { return TypeList }
func (Compound) Type() Type { return TypeCompound }
func (Ints) Type() Type     { return TypeInts }

// index finds the last field of a name, which is the one vanilla keeps.
func (c Compound) index(name string) int {
	for i := range slices.Backward(c) {
		if c[i].Name == name {
			return i
		}
	}
	return -1
}

// Get returns the named tag if it is there and is a T.
func Get[T Tag](c Compound, name string) (tag T, ok bool) {
	if i := c.index(name); i >= 0 {
		tag, ok = c[i].Tag.(T)
	}
	return tag, ok
}

// Merged returns c with each of the fields Set, in a time that is linear in their number.
func (c Compound) Merged(fields Compound) Compound {
	merged := make(Compound, 0, len(c)+len(fields))
	places := make(map[string]int, cap(merged))
	for _, field := range slices.Concat(c, fields) {
		place, taken := places[field.Name]
		if taken {
			merged[place] = field
			continue
		}
		places[field.Name] = len(merged)
		merged = append(merged, field)
	}
	return merged
}

// Set replaces the named tag in place, or adds it at the end.
func (c *Compound) Set(name string, tag Tag) {
	if i := c.index(name); i >= 0 {
		(*c)[i].Tag = tag
		return
	}
	*c = append(*c, Field{name, tag})
}
