package command

import (
	"fmt"
	"strings"

	"mc47/internal/text"
	"mc47/internal/username"
)

// Message reads the rest of the line. If asked to, it turns an operator's selectors into the names that they match.
func (c *Call) Message(fillsIn bool) text.Component {
	var words []string
	length := 0
	for word := range strings.FieldsSeq(c.Rest()) {
		if fillsIn && username.IsSelector(word) {
			word = c.namesOf(word)
		}
		length += len(word) + 1
		if length > maxLine {
			c.Fail(fmt.Errorf("With the names filled in, the message has over %d bytes", maxLine))
			break
		}
		words = append(words, word)
	}
	return text.Of(strings.Join(words, " "))
}

// namesOf leaves a selector as typed if it matches nothing.
func (c *Call) namesOf(selector string) string {
	matches, _ := c.lookUp(selector, false)
	if len(matches) == 0 {
		return selector
	}
	names := make([]string, len(matches))
	for i, e := range matches {
		names[i] = NameOf(e)
	}
	return strings.Join(names, ", ")
}
