package trace

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"mc47/internal/net/packet"
)

// fieldsOf visits the fields of a packet that are on the wire, under the names
// that traces give them. A `when` tag is tested as its field is reached, so it
// sees what the visitor has stored in the fields before.
func fieldsOf(p packet.Packet) iter.Seq2[string, reflect.Value] { return fieldsAt(reflect.ValueOf(p)) }

// fieldsAt is fieldsOf for a pointer to any struct.
func fieldsAt(pointer reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for _, field := range layoutOf(pointer.Type()) {
			if field.onWire(pointer) && !yield(field.name, pointer.Elem().FieldByIndex(field.index)) {
				return
			}
		}
	}
}

// laidField is a field of a struct, or of one that is embedded in it.
type laidField struct {
	name   string
	index  []int
	onWire func(pointer reflect.Value) bool
}

// layouts has a []laidField for each pointer type, since reading tags is slow.
var layouts sync.Map

func layoutOf(pointer reflect.Type) []laidField {
	layout, known := layouts.Load(pointer)
	if !known {
		layout = layOut(pointer, pointer.Elem(), nil, "")
		layouts.Store(pointer, layout)
	}
	return layout.([]laidField)
}

func layOut(pointer, part reflect.Type, path []int, partWhen string) (layout []laidField) {
	for field := range part.Fields() {
		name, index := field.Tag.Get("trace"), slices.Concat(path, field.Index)
		when := cmp.Or(field.Tag.Get("when"), partWhen)
		switch {
		case name == "-":
		case field.Anonymous:
			layout = append(layout, layOut(pointer, field.Type, index, when)...)
		default:
			layout = append(layout, laidField{cmp.Or(name, traceName(field.Name)), index, condition(pointer, when)})
		}
	}
	return layout
}

// condition returns a test of a struct's bool method or field.
func condition(pointer reflect.Type, name string) func(reflect.Value) bool {
	if name == "" {
		return func(reflect.Value) bool { return true }
	}
	method, isMethod := pointer.MethodByName(name)
	if isMethod {
		return func(p reflect.Value) bool { return method.Func.Call([]reflect.Value{p})[0].Bool() }
	}
	field, _ := pointer.Elem().FieldByName(name)
	return func(p reflect.Value) bool { return p.Elem().FieldByIndex(field.Index).Bool() }
}

// traceName turns OnGround into onGround, and UUID into uuid.
func traceName(field string) string {
	if !strings.ContainsFunc(field, unicode.IsLower) {
		return strings.ToLower(field)
	}
	return strings.ToLower(field[:1]) + field[1:]
}
