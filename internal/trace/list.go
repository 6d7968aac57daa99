package trace

import (
	"slices"
	"unicode/utf16"

	"mc47/internal/net/packet"
)

// spellStrings sorts a set that has no order on the wire, by UTF-16 unit.
func spellStrings(set []string) []Value {
	sorted := slices.SortedFunc(slices.Values(set), func(a, b string) int {
		return slices.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b)))
	})
	return spellEach(sorted, func(text string) Value { return text })
}

func parseString(v Value) (string, error) { return as[string](v, "a string") }

// spellOffsets sorts an explosion's blocks by x, then y, then z.
func spellOffsets(offsets [][3]int8) []Value {
	sorted := slices.SortedFunc(slices.Values(offsets), func(a, b [3]int8) int { return slices.Compare(a[:], b[:]) })
	return spellEach(sorted, func(offset [3]int8) Value { return spellEach(offset[:], spellInt) })
}

func parseOffset(v Value) ([3]int8, error) { return parseTriple(v, parseInt[int8]) }

func spellStatistics(statistics []packet.Statistic) Object {
	fields := Object{}
	for _, s := range statistics {
		fields.Set(s.Name, spellInt(s.Value))
	}
	return fields
}

func parseStatistics(v Value) ([]packet.Statistic, error) {
	fields, err := as[Object](v, "an object")
	statistics := make([]packet.Statistic, len(fields))
	for i := 0; i < len(fields) && err == nil; i++ {
		statistics[i].Name = fields[i].Name
		statistics[i].Value, err = parseInt[int32](fields[i].Value)
	}
	return statistics, err
}

func spellIcon(icon packet.MapIcon) Value {
	return Object{
		{"type", spellInt(icon.Type)}, {"direction", spellInt(icon.Direction)},
		{"x", spellInt(icon.X)}, {"z", spellInt(icon.Z)},
	}
}

func parseIcon(v Value) (packet.MapIcon, error) {
	var icon packet.MapIcon
	r := readObject(v)
	r.read("type", &icon.Type)
	r.read("direction", &icon.Direction)
	r.read("x", &icon.X)
	r.read("z", &icon.Z)
	return icon, r.finish()
}
