package trace

import (
	"fmt"
	"math"
	"strconv"
)

// spellFloat64 spells as strings what JSON has no number for, and -0 as 0.
func spellFloat64(f float64) Value {
	switch {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	case f == 0:
		return 0.0
	}
	return f
}

// spellFloat32 is the shortest decimal that reads back as f. Traces round a tie
// away from zero (16.0078125 is 16.007813), where strconv would round to even.
func spellFloat32(f float32) Value {
	const maxDigits = 9
	pastTie := math.Nextafter(float64(f), 2*float64(f))
	for digits := 1; digits <= maxDigits; digits++ {
		short, _ := strconv.ParseFloat(strconv.FormatFloat(pastTie, 'g', digits, 64), 64)
		if float32(short) == f {
			return spellFloat64(short)
		}
	}
	return spellFloat64(float64(f))
}

func parseFloat[T ~float32 | ~float64](v Value) (T, error) {
	switch v {
	case "NaN":
		return T(math.Float64frombits(0x7FF8 << 48)), nil // Java's; math.NaN has another bit set
	case "Infinity":
		return T(math.Inf(1)), nil
	case "-Infinity":
		return T(math.Inf(-1)), nil
	}
	f, err := as[float64](v, "a number")
	return T(f), err
}

type integer interface {
	~int8 | ~uint8 | ~int16 | ~int32 | ~int64 | ~int
}

func spellInt[T integer](n T) Value { return float64(n) }

func parseInt[T integer](v Value) (T, error) {
	f, err := as[float64](v, "a number")
	if err == nil && (math.Abs(f) > 1<<53 || float64(T(int64(f))) != f) {
		return 0, fmt.Errorf("%s is not a whole number in this field's range", show(v))
	}
	return T(int64(f)), err
}

// spellLong is a string, as a JSON number may lose digits.
func spellLong(n int64) Value { return strconv.FormatInt(n, 10) }

func parseLong[T ~int64](v Value) (T, error) {
	text, _ := v.(string)
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf(`%s is not a long in a string, such as "5"`, show(v))
	}
	return T(n), nil
}

func spellEach[T any](items []T, spell func(T) Value) []Value {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = spell(item)
	}
	return values
}

func parseEach[T any](v Value, parse func(Value) (T, error)) ([]T, error) {
	values, err := as[[]Value](v, "a list")
	items := make([]T, len(values))
	for i := 0; i < len(values) && err == nil; i++ {
		items[i], err = parse(values[i])
	}
	return items, err
}

func parseTriple[T any](v Value, parse func(Value) (T, error)) (triple [3]T, _ error) {
	items, err := parseEach(v, parse)
	if err == nil && len(items) != len(triple) {
		err = fmt.Errorf("%s is not three numbers", show(v))
	}
	copy(triple[:], items)
	return triple, err
}
