package play

import (
	"errors"
	"regexp"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/text"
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

// wordsOf keeps only the literal words of a component: a translation could multiply
// them. What is no component is itself the words.
func wordsOf(json string) string {
	component, err := text.Parse(json)
	if err != nil && !errors.Is(err, text.ErrNone) {
		return json
	}
	var words strings.Builder
	writeWords(&words, component)
	return words.String()
}

func writeWords(words *strings.Builder, c text.Component) {
	if c.Kind == text.KindText {
		words.WriteString(c.Text)
	}
	for _, child := range c.Extra {
		writeWords(words, child)
	}
}
