package dial

import (
	"encoding/json"
	"fmt"
	"strings"

	"mc47/internal/net/packet"
)

// PlainText is a chat component without its styling. A translation is spelled
// key(argument,argument), a score score(name,objective,value), and a selector
// selector(text). What is not JSON stays as it is.
func PlainText(chat packet.Chat) string {
	var component any
	if json.Unmarshal([]byte(chat), &component) != nil {
		return string(chat)
	}
	return flatten(component)
}

func flatten(component any) string {
	switch c := component.(type) {
	case nil:
		return ""
	case []any:
		return flattenEach(c, "")
	case map[string]any:
		return flattenContent(c) + flatten(c["extra"])
	case float64:
		number, _ := json.Marshal(c) // it came from JSON
		return string(number)
	default:
		return fmt.Sprint(c)
	}
}

func flattenContent(component map[string]any) string {
	score, isScore := component["score"].(map[string]any)
	selector, key := flatten(component["selector"]), flatten(component["translate"])
	switch {
	case isScore:
		return "score(" + flattenEach([]any{score["name"], score["objective"], score["value"]}, ",") + ")"
	case selector != "":
		return "selector(" + selector + ")"
	case key != "":
		arguments, _ := component["with"].([]any)
		return key + "(" + flattenEach(arguments, ",") + ")"
	default:
		return flatten(component["text"])
	}
}

func flattenEach(components []any, separator string) string {
	parts := make([]string, len(components))
	for i, c := range components {
		parts[i] = flatten(c)
	}
	return strings.Join(parts, separator)
}
