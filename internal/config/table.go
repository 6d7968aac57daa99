package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// locator says where a user typed a node.
type locator func(*yaml.Node) string

// table parses a YAML mapping, whose names may be in any case. A flag or a variable holds it in braces.
func table[V Profile | Grants | string](field *map[string]V, allowed string, entry func(name string, value *yaml.Node, at locator) (V, error)) parser {
	p := parser{placeholder: "TABLE", allowed: allowed, isTable: true}
	p.parseNode = func(key string, n *yaml.Node, at locator) (typed string, err error) {
		*field = nil
		err = eachPair(n, at, key, allowed, func(name, value *yaml.Node) (err error) {
			if *field == nil {
				*field = map[string]V{}
			}
			(*field)[word(name.Value)], err = entry(word(name.Value), value, at)
			return err
		})
		return Spell(*field), err
	}
	p.parse = func(typed string) bool { return p.parseTable("", typed, "") == nil }
	return p
}

func (p parser) parseTable(key, typed, origin string) error {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(typed), &document); err != nil {
		return fmt.Errorf("%s: %w: use %s", origin, err, p.allowed)
	}
	root := &document // of empty text, which counts as null
	if len(document.Content) > 0 {
		root = document.Content[0]
	}
	_, err := p.parseNode(key, root, func(*yaml.Node) string { return origin })
	return err
}

// Spell writes a table as a flag takes it.
func Spell[V Profile | Grants | string](table map[string]V) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(table)) {
		value := fmt.Sprint(table[name])
		if !strings.HasPrefix(value, "{") {
			value = strconv.Quote(value) // or a profile named null would be lost
		}
		pairs = append(pairs, strconv.Quote(name)+": "+value)
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// eachPair visits a mapping, which may be left empty, and gathers the errors.
func eachPair(n *yaml.Node, at locator, what, allowed string, visit func(key, value *yaml.Node) error) error {
	if isNull(n) {
		return nil
	} else if n.Kind != yaml.MappingNode {
		return fmt.Errorf("%s: %s takes %s", at(n), what, allowed)
	}
	var errs []error
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		if name := word(pair[0].Value); seen[name] {
			errs = append(errs, fmt.Errorf("%s: %s has %.40q twice", at(pair[0]), what, name))
		} else {
			seen[name], errs = true, append(errs, visit(pair[0], pair[1]))
		}
	}
	return errors.Join(errs...)
}
