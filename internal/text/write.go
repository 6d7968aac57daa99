package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// JSON writes the component as vanilla does: strict and without spaces, with
// the style first and the content last.
func (c Component) JSON() string { return string(c.appendJSON(nil)) }

// MarshalJSON is JSON.
func (c Component) MarshalJSON() ([]byte, error) { return c.appendJSON(nil), nil }

func (c Component) appendJSON(out []byte) []byte {
	if c.Kind == KindText && c.Style == (Style{}) && len(c.Extra) == 0 {
		return appendString(out, c.Text)
	}
	out = append(out, '{')
	out = c.appendStyle(out)
	out = appendList(out, "extra", c.Extra)
	out = c.appendContent(out)
	return append(out, '}')
}

func (c Component) appendContent(out []byte) []byte {
	switch c.Kind {
	case KindTranslation:
		out = appendMember(out, "translate", c.Text)
		return appendList(out, "with", c.With)
	case KindScore:
		out = append(appendName(out, "score"), '{')
		out = appendMember(out, "name", c.Score.Name)
		out = appendMember(out, "objective", c.Score.Objective)
		out = appendMember(out, "value", c.Score.Value)
		return append(out, '}')
	case KindSelector:
		return appendMember(out, "selector", c.Text)
	}
	return appendMember(out, "text", c.Text)
}

func (s Style) appendStyle(out []byte) []byte {
	for i, state := range s.switches() {
		if *state != Inherited {
			out = strconv.AppendBool(appendName(out, switchNames[i]), *state == On)
		}
	}
	if s.Color != "" {
		out = appendMember(out, "color", string(s.Color))
	}
	if s.Insertion != "" {
		out = appendMember(out, "insertion", s.Insertion)
	}
	if s.Click != nil {
		out = openEvent(out, "clickEvent", string(s.Click.Action))
		out = append(appendString(out, s.Click.Value), '}')
	}
	if s.Hover != nil {
		out = openEvent(out, "hoverEvent", string(s.Hover.Action))
		out = append(s.Hover.Value.appendJSON(out), '}')
	}
	return out
}

// openEvent writes an event up to its value.
func openEvent(out []byte, name, action string) []byte {
	out = append(appendName(out, name), '{')
	out = appendMember(out, "action", action)
	return appendName(out, "value")
}

func appendList(out []byte, name string, components []Component) []byte {
	if len(components) == 0 {
		return out
	}
	out = append(appendName(out, name), '[')
	for i, c := range components {
		if i > 0 {
			out = append(out, ',')
		}
		out = c.appendJSON(out)
	}
	return append(out, ']')
}

func appendMember(out []byte, name, value string) []byte {
	return appendString(appendName(out, name), value)
}

func appendName(out []byte, name string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return append(appendString(out, name), ':')
}

// appendString escapes what vanilla does, which is more than encoding/json would.
func appendString(out []byte, s string) []byte {
	const special, letters = "\"\\\n\t\r\b\f", `"\ntrbf`
	out = append(out, '"')
	for _, r := range s {
		short := strings.IndexRune(special, r)
		switch {
		case short >= 0:
			out = append(out, '\\', letters[short])
		case r < ' ' || strings.ContainsRune("<>&='\u2028\u2029", r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}
