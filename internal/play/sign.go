package play

import (
	"encoding/json"
	"regexp"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

var formattingCodes = regexp.MustCompile(`(?i)§[0-9a-fk-or]?`)

func (c client) OpenSignEditor(pos geom.BlockPos) {
	c.send(&packet.OpenSignEditor{Pos: pos})
}

func (s *Session) handleEditSign(edit *packet.EditSign) {
	lines := [...]string{edit.Line1, edit.Line2, edit.Line3, edit.Line4}
	for i, line := range lines {
		lines[i] = signLine(line)
	}
	s.zone.Behaviour.WriteSign(s.Player, edit.Pos, lines)
}

func signLine(component string) string {
	return formattingCodes.ReplaceAllString(wordsOf(component), "")
}

// wordsOf keeps only the text of a component. What is not one is itself the text.
func wordsOf(component string) string {
	var tree any // a chat.Message would parse each level of nesting once for every level above it
	err := json.Unmarshal([]byte(component), &tree)
	var words strings.Builder
	if err != nil || !writeWords(&words, tree) {
		return component
	}
	return words.String()
}

func writeWords(words *strings.Builder, component any) (isComponent bool) {
	var parts []any
	switch c := component.(type) {
	case string:
		words.WriteString(c)
	case []any:
		parts = c
	case map[string]any:
		text, _ := c["text"].(string)
		words.WriteString(text)
		parts, _ = c["extra"].([]any)
	default:
		return false
	}
	for _, part := range parts {
		if !writeWords(words, part) {
			return false
		}
	}
	return true
}
