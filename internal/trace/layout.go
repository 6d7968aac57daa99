package trace

import (
	"cmp"
	"iter"
	"reflect"
	"strings"
	"unicode"

	"mc47/internal/net/packet"
)

// fieldsOf visits the fields of a packet that are on the wire, under the names
// that traces give them. A `when` tag is tested as its field is reached, so it
// sees what the visitor has stored in the fields before.
func fieldsOf(p packet.Packet) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		whole := reflect.ValueOf(p)
		visitFields(whole, whole.Elem(), yield)
	}
}

func visitFields(whole, part reflect.Value, yield func(string, reflect.Value) bool) bool {
	for field, value := range part.Fields() {
		more := true
		switch {
		case field.Tag.Get("trace") == "-" || !holds(whole, field.Tag.Get("when")):
		case field.Anonymous:
			more = visitFields(whole, value, yield)
		default:
			more = yield(cmp.Or(field.Tag.Get("trace"), traceName(field.Name)), value)
		}
		if !more {
			return false
		}
	}
	return true
}

// holds evaluates a packet's bool method or field.
func holds(p reflect.Value, condition string) bool {
	if condition == "" {
		return true
	}
	if method := p.MethodByName(condition); method.IsValid() {
		return method.Call(nil)[0].Bool()
	}
	return p.Elem().FieldByName(condition).Bool()
}

// traceName turns OnGround into onGround, and UUID into uuid.
func traceName(field string) string {
	if !strings.ContainsFunc(field, unicode.IsLower) {
		return strings.ToLower(field)
	}
	return strings.ToLower(field[:1]) + field[1:]
}
