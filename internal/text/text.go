// Package text is chat text: what stands in chat, on signs, in titles and in books.
package text

import "slices"

// Kind says what a Component shows.
type Kind uint8

// The kinds of content.
const (
	KindText Kind = iota
	KindTranslation
	KindScore
	KindSelector
)

// Component is a piece of styled text. The zero value is the empty text. Its
// methods return changed copies, which share what they leave alone, so do not
// write through its slices and pointers.
type Component struct {
	Kind  Kind
	Text  string      // the words, a translation's key, or a selector
	With  []Component // a translation's arguments
	Score Score
	// English is a translation's format for readers that are no client. It is never sent.
	English string
	Style
	Extra []Component // these follow it, and inherit its style
}

// Score names a score, and holds its value once that is filled in.
type Score struct{ Name, Objective, Value string }

// Of is some words, whatever characters they have.
func Of(words string) Component { return Component{Text: words} }

// Translate is a text that the client looks up in its own language.
func Translate(key string, with ...Component) Component {
	return Component{Kind: KindTranslation, Text: key, With: with}
}

// Join is some components in a row, none of which inherits another's style.
func Join(parts ...Component) Component { return Component{Extra: parts} }

// Append adds children, which inherit the style.
func (c Component) Append(children ...Component) Component {
	c.Extra = slices.Concat(c.Extra, children)
	return c
}

// Colored sets the colour.
func (c Component) Colored(color Color) Component {
	c.Color = color
	return c
}

// Italicized switches italics on.
func (c Component) Italicized() Component {
	c.Italic = On
	return c
}

// OnClick sets what a click does.
func (c Component) OnClick(action ClickAction, value string) Component {
	c.Click = &Click{Action: action, Value: value}
	return c
}

// OnHover sets what the pointer brings up.
func (c Component) OnHover(action HoverAction, value Component) Component {
	c.Hover = &Hover{Action: action, Value: value}
	return c
}
