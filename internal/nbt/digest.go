package nbt

import (
	"cmp"
	"crypto/sha256"
	"math"
	"slices"
)

// Digest stands for a tree's contents: two trees have the same one if they are
// Equal. It is a strong hash, since players choose the trees.
type Digest [sha256.Size]byte

// DigestOf hashes a tree.
func DigestOf(root Compound) Digest {
	var e encoder
	e.canonical(root)
	return sha256.Sum256(e.out)
}

// canonical writes the same bytes for all tags that are Equal.
func (e *encoder) canonical(tag Tag) {
	e.out = append(e.out, byte(tag.Type()))
	switch v := tag.(type) {
	case Float:
		e.u64(canonicalFloat(float64(v)))
	case Double:
		e.u64(canonicalFloat(float64(v)))
	case String:
		e.rawText(string(v))
	case List:
		e.u32(uint32(len(v.Items)))
		for _, item := range v.Items {
			e.canonical(item)
		}
	case Compound:
		fields := v.sorted()
		e.u32(uint32(len(fields)))
		for _, field := range fields {
			e.rawText(field.Name)
			e.canonical(field.Tag)
		}
	default:
		e.tag(tag)
	}
}

func (e *encoder) rawText(s string) {
	e.u32(uint32(len(s)))
	e.out = append(e.out, s...)
}

func canonicalFloat(f float64) uint64 {
	switch {
	case math.IsNaN(f):
		return math.MaxUint64
	case f == 0: // of either sign
		return 0
	}
	return math.Float64bits(f)
}

// sorted lists the fields by name. Of two with one name it keeps the last, as vanilla does.
func (c Compound) sorted() Compound {
	order := make([]int, len(c))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(c[a].Name, c[b].Name), b-a) })
	fields := make(Compound, len(c))
	for i, place := range order {
		fields[i] = c[place]
	}
	return slices.CompactFunc(fields, func(a, b Field) bool { return a.Name == b.Name })
}
