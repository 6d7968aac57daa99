package script_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
	"mc47/internal/script"
	"mc47/internal/script/starter"
)

var update = flag.Bool("update", false, "write mc47.d.ts anew")

const globals = `
/** The machine that the server runs on, as far as its owner has granted it. */
declare const host: mc47.Host

/** The server's log. */
declare const console: Record<"log" | "info" | "warn" | "error", (...values: any[]) => void>

/** In a *.test.js file: adds a test, which gets a server of its own. */
declare function test(name: string, body: (server: mc47.TestServer) => void): void

/** In a *.test.js file: fails the test unless the condition holds. */
declare const assert: {
  (condition: any, message?: string): void
  /** Compares values, and arrays and objects by their contents. */
  equal(actual: any, expected: any): void
  /** Looks for an item in an array, or for a string in a string. */
  includes(whole: readonly any[] | string, part: any): void
}
`

func TestTypesMatchTheAPI(t *testing.T) {
	t.Parallel()
	d := &declarations{t: t, source: readSource(t, ".", "../../api", "../../api/apitest", "../../api/bot"), written: map[string]string{}, owners: map[string]reflect.Type{}}
	for _, root := range []reflect.Type{reflect.TypeFor[api.Server](), reflect.TypeFor[apitest.Server](), reflect.TypeFor[script.Host]()} {
		d.spell(root, fromGo)
	}
	parts := []string{"// The plugin API of mc47, generated from its Go source. \"mc47 plugin types\" prints it.\n\ndeclare namespace mc47 {"}
	for _, name := range slices.Sorted(maps.Keys(d.written)) {
		parts = append(parts, d.written[name])
	}
	want := strings.Join(parts, "\n") + "}\n" + globals
	if *update {
		expect.NoError(t, os.WriteFile("starter/js/mc47.d.ts", []byte(want), 0o644))
		return
	}
	diff := cmp.Diff(strings.ReplaceAll(string(starter.Types()), "\r\n", "\n"), want)
	if diff != "" {
		t.Errorf("mc47.d.ts has drifted: run go test ./internal/script -run TestTypes -update\n%s", diff)
	}
}

// direction is the way that a value goes. On the way to Go, a struct's fields may be left out.
type direction bool

const fromGo, toGo direction = false, true

type declarations struct {
	t       *testing.T
	source  *source
	written map[string]string
	owners  map[string]reflect.Type
}

// spell names a type in TypeScript, and declares what that needs. It fails for one that scripts cannot be given.
func (d *declarations) spell(t reflect.Type, way direction) string {
	switch kind := t.Kind(); {
	case t.Implements(script.TaskType):
		return "Promise<" + d.spell(t.Out(0), way) + ">"
	case t == reflect.TypeFor[[]byte]() && way == toGo:
		return "Uint8Array | readonly number[]"
	case t == reflect.TypeFor[[]byte]():
		return "Uint8Array"
	case t == reflect.TypeFor[error]():
		return "Error"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.String:
		return d.enumeration(t)
	case kind == reflect.Int64:
		return "bigint" + map[direction]string{toGo: " | number"}[way]
	case kind >= reflect.Int && kind <= reflect.Float64:
		return "number"
	case kind == reflect.Pointer:
		return d.spell(t.Elem(), way)
	case kind == reflect.Slice || kind == reflect.Array:
		return map[direction]string{toGo: "Readonly"}[way] + "Array<" + d.spell(t.Elem(), way) + ">"
	case kind == reflect.Map:
		return "Record<" + d.spell(t.Key(), way) + ", " + d.spell(t.Elem(), way) + ">"
	case kind == reflect.Interface && t.NumMethod() == 0:
		return "any"
	case kind == reflect.Func:
		params, result := d.function(script.SignatureOf(t, 0), nil, way)
		return params + " => " + result
	case kind == reflect.Struct:
		return d.structure(t, way)
	}
	d.t.Errorf("scripts cannot use a %v", t)
	return "never"
}

func (d *declarations) enumeration(t reflect.Type) string {
	values := d.source.constants[keyOf(t)]
	if t.PkgPath() == "" || len(values) == 0 {
		return "string"
	}
	d.written[t.Name()] = d.comment("  ", keyOf(t)) + "  type " + t.Name() + " = " + strings.Join(values, " | ") + "\n"
	return t.Name()
}

// function spells one that goes the given way. Its arguments go the other way.
func (d *declarations) function(s script.Signature, names []string, way direction) (params, result string) {
	var list, results []string
	for i, param := range s.Params {
		spelled := d.spell(param, !way)
		name := script.ScriptName(regexp.MustCompile(`^[A-Za-z]+`).FindString(spelled))
		if i < len(names) {
			name = names[i]
		} else if strings.HasSuffix(name, "Event") {
			name = "event"
		}
		if s.Variadic && i == len(s.Params)-1 {
			name, spelled = "..."+name, "Array<"+spelled+">"
		}
		list = append(list, name+": "+spelled)
	}
	for _, t := range s.Results {
		results = append(results, d.spell(t, way))
	}
	switch {
	case s.Decodes:
		return "<T = any>(" + strings.Join(append(list, "defaults?: T"), ", ") + ")", "T"
	case len(results) == 0:
		result = "void"
	case len(results) == 1:
		result = results[0]
	default:
		result = "[" + strings.Join(results, ", ") + "]"
	}
	if s.Optional {
		result += " | undefined"
	}
	return "(" + strings.Join(list, ", ") + ")", result
}

func (d *declarations) structure(t reflect.Type, way direction) string {
	name, fields := t.Name(), script.FieldsOf(t)
	if t == reflect.TypeFor[apitest.Server]() {
		name = "TestServer"
	}
	if len(fields) == 0 {
		way = fromGo
	} else if way == toGo {
		name += "Fields"
	}
	if d.owners[name] != nil {
		expect.Equal(d.t, "the type named "+name, d.owners[name].String(), t.String())
		return name
	}
	d.owners[name] = t
	heading, body := "  interface "+name, ""
	for _, field := range fields {
		body += d.comment("    ", d.source.member(t, field.Name))
		body += fmt.Sprintf("    %s%s: %s\n", script.ScriptName(field.Name), map[direction]string{toGo: "?"}[way], d.spell(field.Type, way))
	}
	if way == fromGo {
		base, methods := d.methods(t)
		heading, body = heading+base, body+methods
	}
	d.written[name] = d.comment("  ", keyOf(t)) + heading + " {\n" + body + "  }\n"
	return name
}

// methods leaves those of an embedded handle to its own interface.
func (d *declarations) methods(t reflect.Type) (extends, body string) {
	var base string
	for field := range t.Fields() {
		if field.Anonymous && field.IsExported() && field.Type.Kind() == reflect.Struct && len(script.FieldsOf(field.Type)) == 0 {
			base, extends = keyOf(field.Type)+".", " extends "+d.spell(field.Type, fromGo)
		}
	}
	for _, method := range script.MethodsOf(t) {
		key := d.source.member(t, method.Name)
		if key != base+method.Name {
			params, result := d.function(script.SignatureOf(method.Type, 1), d.source.parameters(key), fromGo)
			body += d.comment("    ", key) + "    " + script.ScriptName(method.Name) + params + ": " + result + "\n"
		}
	}
	return extends, body
}

var (
	goLink = regexp.MustCompile(`\[\*?([A-Z][\w.]*)\]`)
	goNil  = regexp.MustCompile(`\bnil\b`)
)

func (d *declarations) comment(indent, key string) string {
	text := strings.TrimSpace(d.source.docs[key])
	if text == "" {
		return ""
	}
	parts := strings.Split(key, ".")
	if len(parts) == 3 && strings.HasPrefix(text, parts[2]) {
		text = script.ScriptName(parts[2]) + text[len(parts[2]):]
	}
	text = goNil.ReplaceAllString(goLink.ReplaceAllString(text, "$1"), "null")
	text = strings.ReplaceAll(text, "*/", `*\/`)
	if !strings.Contains(text, "\n") {
		return indent + "/** " + text + " */\n"
	}
	lines := []string{indent + "/**"}
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, strings.TrimRight(indent+" * "+line, " "))
	}
	return strings.Join(lines, "\n") + "\n" + indent + " */\n"
}
