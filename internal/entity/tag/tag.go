// Package tag reads and writes the tags of saved entities. The trees come from files and
// commands, so what is missing, of the wrong type or not finite reads as zero.
package tag

import (
	"encoding/binary"
	"math"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const maxCoordinate = 3e7

// Number reads a number of any type.
func Number[N nbt.Numeric](c nbt.Compound, name string) N {
	n, _ := nbt.Number[N](c, name)
	return Finite(n)
}

// Finite turns NaN and the infinities into 0.
func Finite[N nbt.Numeric](n N) N {
	v := float64(n)
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return 0
	}
	return n
}

// NumberOr is Number, with a default for a tag that is missing or of the wrong type.
func NumberOr[N nbt.Numeric](c nbt.Compound, name string, otherwise N) N {
	n, ok := nbt.Number[N](c, name)
	if ok && Finite(n) == n {
		return n
	}
	return otherwise
}

// Text reads a string.
func Text(c nbt.Compound, name string) string {
	s, _ := nbt.Get[nbt.String](c, name)
	return string(s)
}

// Triple reads the start of a list of numbers, and reports whether it has three sound ones.
func Triple[N nbt.Numeric](c nbt.Compound, name string) (values [3]N, whole bool) {
	list, _ := nbt.Get[nbt.List](c, name)
	whole = len(list.Items) >= len(values)
	for i, element := range list.Items[:min(len(list.Items), len(values))] {
		n, ok := nbt.AsNumber[N](element)
		values[i] = Finite(n)
		whole = whole && ok && values[i] == n
	}
	return values, whole
}

// Vec is the saved form of a position or a motion.
func Vec(v geom.Vec) nbt.List {
	return nbt.ListOf(nbt.Double(v.X), nbt.Double(v.Y), nbt.Double(v.Z))
}

// Pos reports false unless the position is one that an entity can have.
func Pos(c nbt.Compound) (geom.Vec, bool) {
	v, whole := Triple[float64](c, "Pos")
	return geom.Vec{X: v[0], Y: v[1], Z: v[2]}, whole && max(math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2])) <= maxCoordinate
}

// Cell reads a position from three tags.
func Cell(c nbt.Compound, x, y, z string) geom.BlockPos {
	return geom.BlockPos{X: int(Number[int32](c, x)), Y: int(Number[int32](c, y)), Z: int(Number[int32](c, z))}
}

// Stack reports false for an item that 1.8 lacks.
func Stack(c nbt.Compound, name string) (item.Stack, bool) {
	saved, _ := nbt.Get[nbt.Compound](c, name)
	return Carried(saved)
}

// Carried reads an entity's stack. Maps often leave out its count, and vanilla shows it all the same.
func Carried(saved nbt.Compound) (item.Stack, bool) {
	if Number[int8](saved, "Count") <= 0 {
		saved = saved.Merged(nbt.Compound{{Name: "Count", Tag: nbt.Byte(1)}})
	}
	return item.Load(saved)
}

// UUID is uuid.Nil for a tree without one.
func UUID(c nbt.Compound) (id uuid.UUID) {
	binary.BigEndian.PutUint64(id[:8], uint64(Number[int64](c, "UUIDMost")))
	binary.BigEndian.PutUint64(id[8:], uint64(Number[int64](c, "UUIDLeast")))
	return id
}

// SetUUID writes a UUID as its two halves.
func SetUUID(c *nbt.Compound, id uuid.UUID) {
	c.Set("UUIDMost", nbt.Long(binary.BigEndian.Uint64(id[:8])))
	c.Set("UUIDLeast", nbt.Long(binary.BigEndian.Uint64(id[8:])))
}
