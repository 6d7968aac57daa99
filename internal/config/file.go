package config

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxFile = 1 << 20

	layoutHint = `write one "key: value" on each line, in UTF-8, with a space after the colon, spaces and not tabs to indent, and quotes around a value that has punctuation`
)

const noBreakSpace = "\u00A0"

// yamlBreaks spells all that YAML counts as the end of a line in one way.
var yamlBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// withPlainSpaces mends text copied from a web page. It has no-break spaces after
// its keys, which YAML does not take for spaces. Those within values stay.
func withPlainSpaces(text string) string {
	var mended strings.Builder
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(line, ":")
		if strings.HasPrefix(value, noBreakSpace) {
			line = key + ": " + strings.TrimLeft(value, noBreakSpace)
		}
		mended.WriteString(line)
	}
	return mended.String()
}

// markBareTags has "! Welcome !" refused like any tag. YAML drops its first mark,
// and only the place where the node begins still tells of it.
func markBareTags(n *yaml.Node, lines [][]rune) {
	if n.Kind == yaml.ScalarNode && n.Line <= len(lines) && n.Column <= len(lines[n.Line-1]) && lines[n.Line-1][n.Column-1] == '!' {
		n.Style |= yaml.TaggedStyle
	}
	for _, child := range n.Content {
		markBareTags(child, lines)
	}
}

// parseFile returns the file's good values, and an error for each of the others.
// It walks YAML's nodes because viper's own reader knows no line numbers,
// and would turn the password 0123 into 83.
func parseFile(path string, data []byte) (file, error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // columns count characters, as YAML has them
	text := withPlainSpaces(string(data))
	var lines [][]rune
	for line := range strings.Lines(yamlBreaks.Replace(text)) {
		lines = append(lines, []rune(line))
	}
	f := file{path: path, values: map[string]any{}, lines: map[string]int{}}
	var errs []error
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			if !errors.Is(err, io.EOF) {
				errs = append(errs, fmt.Errorf("%s: %w: %s", path, err, layoutHint))
			}
			return f, errors.Join(errs...)
		}
		markBareTags(&document, lines)
		errs = append(errs, f.addDocument(document.Content[0]))
	}
}

type file struct {
	path   string
	values map[string]any // strings, in the type that viper takes
	lines  map[string]int // where each key was first seen
}

func (f file) origin(n *yaml.Node) string { return fmt.Sprintf("%s:%d", f.path, n.Line) }

func (f file) addDocument(root *yaml.Node) error {
	if isNull(root) {
		return nil
	} else if root.Kind != yaml.MappingNode {
		return fmt.Errorf("%s: these are not settings: %s", f.origin(root), layoutHint)
	}
	var errs []error
	for pair := range slices.Chunk(root.Content, 2) {
		errs = append(errs, f.add(pair[0], pair[1]))
	}
	return errors.Join(errs...)
}

func (f file) add(key, value *yaml.Node) error {
	origin := f.origin(key)
	s, err := fileSetting(key.Value, origin)
	if err != nil {
		return err
	}
	if first, repeated := f.lines[s.key]; repeated {
		return fmt.Errorf("%s: %s is already set on line %d", origin, s.key, first)
	}
	f.lines[s.key] = key.Line

	if s.parseNode != nil {
		typed, err := s.parseNode(s.key, value, f.origin)
		if err == nil {
			f.values[s.key] = typed
		}
		return err
	}
	items := []*yaml.Node{value}
	if s.isList && value.Kind == yaml.SequenceNode {
		items = value.Content
	}
	var texts []string
	for _, item := range items {
		if !isPlain(item) {
			return fmt.Errorf("%s: %s takes one plain value: use %s, in quotes if it starts with punctuation", origin, s.key, s.allowed)
		} else if !isNull(item) {
			texts = append(texts, item.Value)
		}
	}
	typed := strings.Join(texts, ",")
	if err := s.set(typed, origin); err != nil {
		return err
	}
	f.values[s.key] = typed
	return nil
}

// fileSetting finds a setting that a file may hold. Its parser only checks.
func fileSetting(name, origin string) (setting, error) {
	key := word(name)
	if key == dirKey || key == configKey {
		return setting{}, fmt.Errorf("%s: %s cannot be set in the file: use --%s or %s", origin, key, key, variable(key))
	}
	var known []string
	for _, s := range settings(new(Config)) {
		if s.key == key {
			return s, nil
		} else if s.key != dirKey {
			known = append(known, s.key)
		}
	}
	return setting{}, unknown(name, known, origin)
}

func isNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }

// isPlain is false for an unquoted "&aHello", which is an anchor, and for "!secret",
// which is a tag: either would lose text in silence.
func isPlain(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Anchor == "" && n.Style&yaml.TaggedStyle == 0
}
