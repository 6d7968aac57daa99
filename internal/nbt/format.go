package nbt

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Format writes a tag as vanilla's replies do: without spaces, and with the indices of lists.
func Format(tag Tag) string {
	var out strings.Builder
	format(&out, tag)
	return out.String()
}

func format(out *strings.Builder, tag Tag) {
	switch v := tag.(type) {
	case Byte:
		fmt.Fprintf(out, "%db", v)
	case Short:
		fmt.Fprintf(out, "%ds", v)
	case Int:
		fmt.Fprintf(out, "%d", v)
	case Long:
		fmt.Fprintf(out, "%dL", v)
	case Float:
		out.WriteString(Decimal(float64(v), 32) + "f")
	case Double:
		out.WriteString(Decimal(float64(v), 64) + "d")
	case String:
		out.WriteString(`"` + strings.ReplaceAll(string(v), `"`, `\"`) + `"`)
	case Bytes:
		fmt.Fprintf(out, "[%d bytes]", len(v))
	case Ints:
		out.WriteByte('[')
		for _, n := range v {
			fmt.Fprintf(out, "%d,", n)
		}
		out.WriteByte(']')
	case List:
		out.WriteByte('[')
		for i, item := range v.Items {
			formatEntry(out, i, strconv.Itoa(i), item)
		}
		out.WriteByte(']')
	case Compound:
		out.WriteByte('{')
		for i, field := range v {
			formatEntry(out, i, field.Name, field.Tag)
		}
		out.WriteByte('}')
	}
}

func formatEntry(out *strings.Builder, index int, label string, tag Tag) {
	if index > 0 {
		out.WriteByte(',')
	}
	out.WriteString(label + ":")
	format(out, tag)
}

// Decimal spells a number of 32 or 64 bits as Java does: 4.0, 0.25, 1.5E7.
func Decimal(v float64, bits int) string {
	notation := byte('f')
	if v != 0 && (math.Abs(v) < 1e-3 || math.Abs(v) >= 1e7) {
		notation = 'E'
	}
	digits, exponent, scientific := strings.Cut(strconv.FormatFloat(v, notation, -1, bits), "E")
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	if !scientific {
		return digits
	}
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it
	return digits + "E" + strconv.Itoa(power)
}
