package script

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grafana/sobek"
	"go.yaml.in/yaml/v3"
)

// target is an api.Target that decodes into a script's value. It begins as the script's defaults.
type target struct {
	engine *engine
	value  sobek.Value
}

// newTarget copies the defaults, so that they are plain data, and stay as they are.
func (e *engine) newTarget(defaults sobek.Value) *target {
	text := e.must(e.writeJSON(nil, defaults))
	if !sobek.IsString(text) {
		return &target{e, sobek.Undefined()}
	}
	return &target{e, e.must(e.parseJSON(nil, text))}
}

func (t *target) UnmarshalJSON(data []byte) (err error) {
	t.value, err = t.engine.parseJSON(nil, t.engine.vm.ToValue(string(data)))
	return err
}

func (t *target) UnmarshalYAML(n *yaml.Node) (err error) {
	t.value, err = t.read(n, t.value)
	return err
}

// read takes a setting as the type of its default, as Go would by the type of a field. Without one, YAML decides.
func (t *target) read(n *yaml.Node, fallback sobek.Value) (sobek.Value, error) {
	if n.Anchor != "" || n.Alias != nil || n.Style&yaml.TaggedStyle != 0 {
		return nil, fmt.Errorf("line %d: put quotes around a value that begins with !, & or *", n.Line)
	}
	typed := !sobek.IsUndefined(fallback) && !sobek.IsNull(fallback)
	object, isObject := fallback.(*sobek.Object)
	switch {
	case isObject && object.ClassName() == "Array", !typed && n.Kind == yaml.SequenceNode:
		return t.readList(n, object)
	case isObject:
		return t.readTable(n, object)
	case !typed && n.Kind == yaml.MappingNode:
		return t.readTable(n, t.engine.vm.NewObject())
	case n.Kind != yaml.ScalarNode:
		return nil, fmt.Errorf("line %d: write one plain value, in quotes if it has punctuation", n.Line)
	case sobek.IsNumber(fallback), !typed && (n.ShortTag() == "!!int" || n.ShortTag() == "!!float"):
		return t.readNumber(n)
	case sobek.IsString(fallback), !typed && n.ShortTag() != "!!bool" && n.ShortTag() != "!!null":
		return t.engine.vm.ToValue(n.Value), nil
	case !typed && n.ShortTag() == "!!null":
		return sobek.Null(), nil
	}
	var on bool
	err := n.Decode(&on)
	if err != nil || n.ShortTag() == "!!null" {
		return nil, fmt.Errorf("line %d: %.40q is not true or false", n.Line, n.Value)
	}
	return t.engine.vm.ToValue(on), nil
}

// readNumber reads decimal only, so 010 is ten.
func (t *target) readNumber(n *yaml.Node) (sobek.Value, error) {
	number, err := strconv.ParseFloat(strings.TrimSpace(n.Value), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return nil, fmt.Errorf("line %d: %.40q is not a number: use digits, with a point before any decimals", n.Line, n.Value)
	}
	return t.engine.vm.ToValue(number), nil
}

// readList replaces the default, whose first item gives plain items their type.
func (t *target) readList(n *yaml.Node, fallback *sobek.Object) (sobek.Value, error) {
	if n.Kind != yaml.SequenceNode && n.ShortTag() != "!!null" {
		return nil, fmt.Errorf("line %d: write a list, as in [a, b]", n.Line)
	}
	like := sobek.Undefined()
	if fallback != nil && (sobek.IsString(fallback.Get("0")) || sobek.IsNumber(fallback.Get("0"))) {
		like = fallback.Get("0")
	}
	var items []any
	for _, child := range n.Content {
		item, err := t.read(child, like)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return t.engine.vm.NewArray(items...), nil
}

// readTable changes the default, whose keys are the only ones allowed, unless it has none.
func (t *target) readTable(n *yaml.Node, table *sobek.Object) (sobek.Value, error) {
	if n.Kind != yaml.MappingNode && n.ShortTag() != "!!null" {
		return nil, fmt.Errorf(`line %d: write "key: value" on each line, with a space after the colon`, n.Line)
	}
	known, seen := table.Keys(), map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, fallback := pair[0].Value, sobek.Undefined()
		switch {
		case seen[key]:
			return nil, fmt.Errorf("line %d: %.40q is set twice", pair[0].Line, key)
		case slices.Contains(known, key):
			fallback = table.Get(key)
		case len(known) > 0:
			return nil, fmt.Errorf("line %d: there is no setting %.40q, only %s", pair[0].Line, key, strings.Join(known, ", "))
		}
		seen[key] = true
		value, err := t.read(pair[1], fallback)
		if err != nil {
			return nil, err
		}
		_ = table.DefineDataProperty(key, value, sobek.FLAG_TRUE, sobek.FLAG_TRUE, sobek.FLAG_TRUE)
	}
	return table, nil
}
