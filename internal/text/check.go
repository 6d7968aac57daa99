package text

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// MaxLength is how many bytes of JSON are sure to fit in a packet.
const MaxLength = 32767

// These are beyond any real message, and within what a client can draw.
const (
	maxDepth  = 64
	maxCopies = 64
)

// Check returns why a client could not be sent the component, or could not show
// it. Text that the server did not make has to pass it.
func (c Component) Check() error {
	if c.tooDeep(0, 1) {
		return errors.New("the text is nested too deeply")
	}
	length := len(c.appendJSON(nil))
	if length > MaxLength {
		return fmt.Errorf("the text takes %d bytes, and %d is the limit", length, MaxLength)
	}
	return c.CheckFormats()
}

// tooDeep counts copies too: a translation can show its argument several times,
// and translations within translations multiply that.
func (c Component) tooDeep(depth, copies int) bool {
	if depth > maxDepth || copies > maxCopies {
		return true
	}
	if c.Kind == KindTranslation {
		copies *= 1 + strings.Count(c.Text, "$s")
	}
	for part := range c.parts() {
		if part.tooDeep(depth+1, copies) {
			return true
		}
	}
	return false
}

// CheckFormats finds a translation on which a client fails when it uses the text.
func (c Component) CheckFormats() error {
	if c.Kind == KindTranslation && isBadFormat(c.Text) {
		return fmt.Errorf("the translation %.60q has a %% that is not %%s, %%1$s or %%%%", c.Text)
	}
	for part := range c.parts() {
		err := part.CheckFormats()
		if err != nil {
			return err
		}
	}
	return nil
}

func isBadFormat(key string) bool {
	// The client's own language file has broken formats under this name.
	if strings.HasPrefix(key, "translation.test.invalid") {
		return true
	}
	return strings.Contains(placeholder.ReplaceAllString(key, ""), "%")
}

// RunsCommand reports whether a click on any part of the text runs one.
func (c Component) RunsCommand() bool {
	for part := range c.parts() {
		if part.RunsCommand() {
			return true
		}
	}
	return c.Click != nil && c.Click.Action == RunCommand
}

// parts yields the arguments, the children and the hover text.
func (c Component) parts() iter.Seq[Component] {
	return func(yield func(Component) bool) {
		for _, list := range [...][]Component{c.With, c.Extra} {
			for _, part := range list {
				if !yield(part) {
					return
				}
			}
		}
		if c.Hover != nil {
			yield(c.Hover.Value)
		}
	}
}
