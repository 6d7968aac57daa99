package config

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// tokens parses one secret, or a list of them in brackets. Commas alone make no
// list: the pieces of a secret that has some would each become a password.
func tokens(field *[]string) parser {
	var one string
	p := secret(&one)
	isText := p.parse
	p.allowed += ", or a list of such in brackets"
	p.parse = func(typed string) bool {
		*field = nil
		if typed == "" {
			return true
		}
		if !strings.HasPrefix(typed, "[") || yaml.Unmarshal([]byte(typed), field) != nil {
			*field = []string{typed}
		}
		return !slices.ContainsFunc(*field, func(token string) bool { return token == "" || !isText(token) })
	}
	p.parseNode = func(key string, n *yaml.Node, at locator) (string, error) {
		if isNull(n) || isPlain(n) && n.Value == "" {
			return "", nil
		}
		items := []*yaml.Node{n}
		if n.Kind == yaml.SequenceNode {
			items = n.Content
		}
		texts := []string{}
		for _, item := range items {
			if !isPlain(item) || isNull(item) || item.Value == "" || !isText(item.Value) {
				return "", fmt.Errorf("%s: %s cannot have this value: use %s, in quotes if it starts with punctuation", at(item), key, p.allowed)
			}
			texts = append(texts, item.Value)
		}
		typed, err := json.Marshal(texts)
		return string(typed), err
	}
	return p
}
