package nbt

import (
	"errors"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	// maxCounted is how large a tree in a packet may be, as vanilla counts it.
	maxCounted = 2 << 20
	// strictBudget is more memory than any tree of that size takes here.
	strictBudget = 16 * maxCounted
)

// DecodeStrict is Decode with the verdict that vanilla gives on a tree in a
// packet. After an error, rest begins where the fault was noticed.
func DecodeStrict(data []byte) (root Compound, rest []byte, err error) {
	d := decoder{data: data, budget: strictBudget, strict: true}
	root, rest, err = d.root()
	if err != nil {
		return nil, rest, err
	}
	size := countedSize(root)
	if size > maxCounted {
		return nil, data, fmt.Errorf("NBT that counts as %d bytes where %d is the limit", size, maxCounted)
	}
	return root, rest, nil
}

// countedSize is vanilla's estimate of the memory that a tag takes.
func countedSize(tag Tag) int {
	const number, array, text, list, element = 8, 24, 36, 37, 4
	switch v := tag.(type) {
	case Byte:
		return number + 1
	case Short:
		return number + 2
	case Int, Float:
		return number + 4
	case Bytes:
		return array + len(v)
	case Ints:
		return array + 4*len(v)
	case String:
		return text + 2*countUnits(string(v))
	case Compound:
		return countedCompound(v)
	case List:
		size := list
		for _, item := range v.Items {
			size += element + countedSize(item)
		}
		return size
	}
	return number + 8
}

func countedCompound(fields Compound) int {
	const compound, entry, repeated = 48, 28, 36
	size, seen := compound, map[string]bool{}
	for _, field := range fields {
		size += entry + 2*countUnits(field.Name) + countedSize(field.Tag)
		if seen[field.Name] {
			size += repeated
		}
		seen[field.Name] = true
	}
	return size
}

// countUnits is the length in UTF-16 of a text that may have lone surrogates.
func countUnits(s string) (units int) {
	for len(s) > 0 {
		r, size := firstCharacter(s)
		units += max(1, utf16.RuneLen(r))
		s = s[max(1, size):]
	}
	return units
}

// fromJavaUTF8 reads just what Java does: sequences of up to three bytes, even overlong ones.
func fromJavaUTF8(stored []byte) (string, error) {
	shortest := make([]byte, 0, len(stored))
	for len(stored) > 0 {
		unit, size := firstUnit(stored)
		switch {
		case size == 0:
			return "", errors.New("a string that is not modified UTF-8, in which a character above U+FFFF is two surrogates")
		case utf16.IsSurrogate(unit):
			shortest = append(shortest, stored[:size]...)
		default:
			shortest = utf8.AppendRune(shortest, unit)
		}
		stored = stored[size:]
	}
	return toUTF8(string(shortest))
}

// firstUnit decodes one UTF-16 unit. The size is 0 if stored starts with none.
func firstUnit(stored []byte) (unit rune, size int) {
	lead := rune(stored[0])
	switch {
	case lead < utf8.RuneSelf:
		return lead, 1
	case lead>>5 == 0b110:
		unit, size = lead&0x1F, 2
	case lead>>4 == 0b1110:
		unit, size = lead&0x0F, 3
	}
	if size == 0 || size > len(stored) {
		return 0, 0
	}
	for _, b := range stored[1:size] {
		if utf8.RuneStart(b) {
			return 0, 0
		}
		unit = unit<<6 | rune(b&0x3F)
	}
	return unit, size
}
