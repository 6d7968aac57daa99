package config

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// editSetting changes the value of one key in the text of a config.yaml. Only that key's lines are
// written anew, since YAML's encoder would drop the file's empty lines and move its comments.
func editSetting(text, key string, edit func(value *yaml.Node)) (string, error) {
	lines := slices.Collect(strings.Lines(text))
	start, end, indent, err := locate(text, lines, key)
	if err != nil {
		return "", err
	}
	var document yaml.Node
	err = yaml.Unmarshal([]byte(cmp.Or(strings.Join(lines[start:end], ""), key+":")), &document)
	if err != nil {
		return "", err
	}
	comments := commentsIn(&document)
	edit(document.Content[0].Content[1])

	var encoded strings.Builder
	encoder := yaml.NewEncoder(&encoded)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(&document), encoder.Close())
	if err != nil {
		return "", err
	}
	// The comment of an entry that is gone stays, above the key.
	orphans := slices.DeleteFunc(comments, func(comment string) bool { return strings.Contains(encoded.String(), comment+"\n") })
	var written []string
	for _, comment := range orphans {
		written = append(written, indent+comment+"\n")
	}
	for line := range strings.Lines(encoded.String()) {
		written = append(written, indent+line)
	}
	return strings.Join(slices.Replace(lines, start, end, written...), ""), nil
}

// locate finds the lines of a key and its value. For a key that is not there, it gives the end of the text.
func locate(text string, lines []string, key string) (start, end int, indent string, err error) {
	keys, err := topKeys(text)
	start, end = len(lines), len(lines)
	for i, n := range keys {
		indent = strings.Repeat(" ", n.Column-1)
		if word(n.Value) != key {
			continue
		}
		start = n.Line - 1
		if i+1 < len(keys) {
			end = keys[i+1].Line - 1
		}
		break
	}
	for end > start && holdsNoValue(lines[end-1]) {
		end--
	}
	return start, end, indent, err
}

func holdsNoValue(line string) bool {
	beforeComment, _, _ := strings.Cut(line, "#")
	return slices.Contains([]string{"", "---", "..."}, strings.TrimSpace(beforeComment))
}

func topKeys(text string) (keys []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err = decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return keys, nil
		}
		if err != nil {
			return nil, err
		}
		root := document.Content[0]
		if root.Style&yaml.FlowStyle != 0 {
			return nil, errors.New("its settings are all in braces: " + layoutHint)
		}
		for pair := range slices.Chunk(root.Content, 2) {
			keys = append(keys, pair[0])
		}
	}
}

func commentsIn(n *yaml.Node) []string {
	comments := strings.FieldsFunc(n.HeadComment+"\n"+n.LineComment+"\n"+n.FootComment, func(r rune) bool { return r == '\n' })
	for _, child := range n.Content {
		comments = append(comments, commentsIn(child)...)
	}
	return comments
}

// indexOf is the place of a name in a mapping, or -1.
func indexOf(mapping *yaml.Node, name string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if word(mapping.Content[i].Value) == name {
			return i
		}
	}
	return -1
}

// valueOf returns the value under a name, and adds an empty one if there is none.
func valueOf(mapping *yaml.Node, name string) *yaml.Node {
	if len(mapping.Content) == 0 {
		makeMapping(mapping)
	}
	i := indexOf(mapping, name)
	if i < 0 {
		i = len(mapping.Content)
		mapping.Content = append(mapping.Content, new(yaml.Node), new(yaml.Node))
		mapping.Content[i].SetString(name)
	}
	return mapping.Content[i+1]
}

// makeMapping turns an empty value into an empty table.
func makeMapping(n *yaml.Node) { *n = yaml.Node{Kind: yaml.MappingNode} }

func removeEntry(mapping *yaml.Node, name string) {
	i := indexOf(mapping, name)
	if i >= 0 {
		mapping.Content = slices.Delete(mapping.Content, i, i+2)
	}
}
