package script

import (
	"reflect"
	"strings"
	"unicode"

	"mc47/api"
)

// These rules say how Go's types look to a script. The bindings and the
// declarations for editors both follow them.

var (
	errorType  = reflect.TypeFor[error]()
	bytesType  = reflect.TypeFor[[]byte]()
	taskType   = reflect.TypeFor[startable]()
	targetType = reflect.TypeFor[api.Target]()
)

// goOnly are the methods that would run a script on another goroutine.
var goOnly = map[string]bool{"Server.Async": true}

// scriptName spells Name as name, UUID as uuid, and NPCSkin as npcSkin.
func scriptName(goName string) string {
	capitals := strings.IndexFunc(goName, func(r rune) bool { return !unicode.IsUpper(r) })
	switch {
	case capitals < 0:
		capitals = len(goName)
	case capitals > 1 && unicode.IsLower(rune(goName[capitals])):
		capitals--
	}
	return strings.ToLower(goName[:capitals]) + goName[capitals:]
}

// fieldsOf lists a struct's exported fields, with those of the structs that it embeds.
func fieldsOf(t reflect.Type) (fields []reflect.StructField) {
	for _, field := range reflect.VisibleFields(t) {
		embedded := field.Anonymous && field.Type.Kind() == reflect.Struct
		if field.IsExported() && !embedded {
			fields = append(fields, field)
		}
	}
	return fields
}

// methodsOf lists the methods of a struct that a script may call.
func methodsOf(t reflect.Type) (methods []reflect.Method) {
	for method := range reflect.PointerTo(t).Methods() {
		if !goOnly[t.Name()+"."+method.Name] {
			methods = append(methods, method)
		}
	}
	return methods
}

// signature is a Go function as a script calls it.
type signature struct {
	params   []reflect.Type
	variadic bool // the last of params is that of each further argument
	decodes  bool // Go's last parameter is a target to decode into, which a script gets as the result

	results  []reflect.Type
	optional bool // Go's last result says whether there are any others
	fails    bool // Go's very last result is an error, which is thrown
}

func signatureOf(function reflect.Type, receivers int) signature {
	s := signature{variadic: function.IsVariadic()}
	for i := receivers; i < function.NumIn(); i++ {
		s.params = append(s.params, function.In(i))
	}
	if s.variadic {
		s.params[len(s.params)-1] = s.params[len(s.params)-1].Elem()
	}
	for result := range function.Outs() {
		s.results = append(s.results, result)
	}
	s.fails = len(s.results) > 0 && s.results[len(s.results)-1] == errorType
	if s.fails {
		s.results = s.results[:len(s.results)-1]
	}
	s.decodes = len(s.params) > 0 && s.params[len(s.params)-1] == targetType
	if s.decodes {
		s.params = s.params[:len(s.params)-1]
	}
	s.optional = (len(s.results) > 1 || s.decodes && len(s.results) == 1) && s.results[len(s.results)-1].Kind() == reflect.Bool
	if s.optional {
		s.results = s.results[:len(s.results)-1]
	}
	return s
}
