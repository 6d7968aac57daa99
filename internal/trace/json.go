package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Value is a piece of JSON: nil, a bool, a float64, a string, a []Value or an Object.
type Value = any

// Object is a JSON object. It keeps its order, which for NBT reaches the wire,
// but order never makes two objects differ.
type Object []Field

// Field is one member of an Object.
type Field struct {
	Name  string
	Value Value
}

// Get returns a member's value.
func (o Object) Get(name string) (Value, bool) {
	for _, f := range o {
		if f.Name == name {
			return f.Value, true
		}
	}
	return nil, false
}

// Set replaces a member in place, or adds it at the end.
func (o *Object) Set(name string, v Value) {
	i := slices.IndexFunc(*o, func(f Field) bool { return f.Name == name })
	if i >= 0 {
		(*o)[i].Value = v
		return
	}
	*o = append(*o, Field{name, v})
}

// without is a copy that lacks some members.
func (o Object) without(drop func(name string) bool) Object {
	return slices.DeleteFunc(slices.Clone(o), func(f Field) bool { return drop(f.Name) })
}

// cut splits off a member that must be a string.
func (o Object) cut(name string) (text string, rest Object, err error) {
	v, _ := o.Get(name)
	text, _ = v.(string)
	if text == "" {
		return "", nil, fmt.Errorf("%s lacks %q", show(o), name)
	}
	return text, o.without(func(other string) bool { return other == name }), nil
}

func equal(a, b Value) bool {
	switch a := a.(type) {
	case []Value:
		b, ok := b.([]Value)
		return ok && slices.EqualFunc(a, b, equal)
	case Object:
		b, ok := b.(Object)
		return ok && len(a) == len(b) && !slices.ContainsFunc(a, func(f Field) bool {
			other, found := b.Get(f.Name)
			return !found || !equal(f.Value, other)
		})
	default:
		return a == b
	}
}

// MarshalJSON is AppendJSON.
func (o Object) MarshalJSON() ([]byte, error) { return o.AppendJSON(nil), nil }

// AppendJSON writes the members in order.
func (o Object) AppendJSON(out []byte) []byte {
	out = append(out, '{')
	for i, f := range o {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendString(out, f.Name), ':')
		out = appendValue(out, f.Value)
	}
	return append(out, '}')
}

// appendValue writes the common values itself, which is several times faster than marshal.
func appendValue(out []byte, v Value) []byte {
	const plainFrom, plainBelow = 1e-6, 1e21 // outside these, JSON has exponents
	switch v := v.(type) {
	case Object:
		return v.AppendJSON(out)
	case []Value:
		return appendList(out, v)
	case string:
		return appendString(out, v)
	case bool:
		return strconv.AppendBool(out, v)
	case float64:
		if v == 0 || math.Abs(v) >= plainFrom && math.Abs(v) < plainBelow {
			return strconv.AppendFloat(out, v, 'f', -1, 64)
		}
	}
	return append(out, show(v)...)
}

func appendList(out []byte, items []Value) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendValue(out, item)
	}
	return append(out, ']')
}

func appendString(out []byte, s string) []byte {
	if strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(out, show(s)...)
	}
	out = append(out, '"')
	out = append(out, s...)
	return append(out, '"')
}

// UnmarshalJSON keeps the order, also of nested objects.
func (o *Object) UnmarshalJSON(data []byte) error {
	v, err := readValue(json.NewDecoder(bytes.NewReader(data)), 0)
	if err == nil {
		*o, err = as[Object](v, "an object")
	}
	return err
}

// maxDepth has room for NBT nested as deep as vanilla allows, at two levels a tag.
const maxDepth = 1100

func readValue(d *json.Decoder, depth int) (Value, error) {
	token, err := d.Token()
	opening, nested := token.(json.Delim)
	switch {
	case !nested:
		return token, err
	case depth > maxDepth:
		return nil, errors.New("values are nested too deeply")
	}
	items := []Value{} // of an object, names and values in turn
	for d.More() {
		item, err := readValue(d, depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err = d.Token()
	if err != nil || opening == '[' {
		return items, err
	}
	object := Object{}
	for pair := range slices.Chunk(items, 2) {
		object.Set(pair[0].(string), pair[1])
	}
	return object, nil
}

// marshal is json.Marshal, but leaves <, > and & readable.
func marshal(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(out.Bytes()), err
}

// show is a value as it is written, for messages.
func show(v any) string {
	text, err := marshal(v)
	if err != nil {
		return fmt.Sprintf("(%v)", err)
	}
	return string(text)
}

// as asserts the type of a value.
func as[T any](v Value, what string) (T, error) {
	typed, ok := v.(T)
	if !ok {
		return typed, fmt.Errorf("%s is not %s", show(v), what)
	}
	return typed, nil
}
