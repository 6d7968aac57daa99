// Package lenient reads JSON as vanilla does: with bare words, single quotes,
// comments and other separators.
package lenient

import (
	"encoding/json"
	"slices"
)

// Kind is the type of a Value.
type Kind uint8

// The kinds. The zero Value is Absent.
const (
	Absent Kind = iota
	Null
	Switch
	Word   // a number, or a string without quotes
	Quoted // a string
	Array
	Object
)

// Value is a parsed JSON value.
type Value struct {
	Kind  Kind
	Name  string  // of a member of an object
	Text  string  // of a scalar
	Items []Value // an array's elements, or an object's members
}

// Get returns an object's last member of a name.
func (v Value) Get(name string) Value {
	if v.Kind != Object {
		return Value{}
	}
	for _, member := range slices.Backward(v.Items) {
		if member.Name == name {
			return member
		}
	}
	return Value{}
}

// Present reports whether there is a value, even a null.
func (v Value) Present() bool { return v.Kind != Absent }

// Empty reports whether the value is absent or null.
func (v Value) Empty() bool { return v.Kind == Absent || v.Kind == Null }

// IsScalar reports whether the value is a string, a number or a switch.
func (v Value) IsScalar() bool { return v.Kind == Switch || v.Kind == Word || v.Kind == Quoted }

// IsNumber reports whether the value is a number that is not in quotes.
func (v Value) IsNumber() bool { return v.Kind == Word && json.Valid([]byte(v.Text)) }

// Unwrap returns what an array of exactly one element stands for. Any other value is itself.
func (v Value) Unwrap() Value {
	for v.Kind == Array && len(v.Items) == 1 {
		v = v.Items[0]
	}
	return v
}
