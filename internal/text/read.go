package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mc47/internal/text/lenient"
)

// ErrNone means that the JSON is blank, null or []. That is valid in a packet, and holds no component.
var ErrNone = errors.New("there is no text")

// Parse reads lenient JSON, and fails where vanilla does. Text from a user or a
// file has to pass Check too before it is sent.
func Parse(json string) (Component, error) {
	v, err := lenient.Parse(json)
	if err != nil {
		return Component{}, err
	}
	return FromValue(v)
}

// FromValue is Parse for a part of a larger document.
func FromValue(v lenient.Value) (Component, error) {
	if v.Empty() || v.Kind == lenient.Array && len(v.Items) == 0 {
		return Component{}, ErrNone
	}
	var r reader
	c := r.component(v)
	if r.err != nil {
		return Component{}, r.err
	}
	return c, nil
}

// reader keeps the first error.
type reader struct{ err error }

func (r *reader) failf(format string, arguments ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, arguments...)
	}
}

func (r *reader) component(v lenient.Value) Component {
	switch {
	case v.IsScalar():
		return Of(v.Text)
	case v.Kind == lenient.Object:
		c := r.content(v)
		c.Extra = r.extra(v.Get("extra"))
		c.Style = r.style(v)
		return c
	case len(v.Items) > 0:
		c := r.component(v.Items[0])
		c.Extra = append(c.Extra, r.components(v.Items[1:])...)
		return c
	}
	r.failf("null or [] stands where a text is due")
	return Component{}
}

func (r *reader) components(values []lenient.Value) []Component {
	components := slices.Grow([]Component(nil), len(values))
	for _, v := range values {
		components = append(components, r.component(v))
	}
	return components
}

func (r *reader) content(object lenient.Value) Component {
	switch {
	case object.Get("text").Present():
		return Of(r.words(object.Get("text")))
	case object.Get("translate").Present():
		return Translate(r.words(object.Get("translate")), r.list(object.Get("with"))...)
	case object.Get("score").Present():
		return Component{Kind: KindScore, Score: r.score(object.Get("score"))}
	case object.Get("selector").Present():
		return Component{Kind: KindSelector, Text: r.scalar(object.Get("selector"))}
	}
	r.failf(`an object has none of "text", "translate", "score" and "selector"`)
	return Component{}
}

func (r *reader) score(v lenient.Value) Score {
	name, objective := v.Get("name"), v.Get("objective")
	if !name.Present() || !objective.Present() {
		r.failf(`"score" needs a "name" and an "objective"`)
	}
	return Score{Name: r.scalar(name), Objective: r.scalar(objective), Value: r.scalar(v.Get("value"))}
}

func (r *reader) extra(v lenient.Value) []Component {
	children := r.list(v)
	if v.Present() && len(children) == 0 {
		r.failf(`"extra" is empty`)
	}
	return children
}

func (r *reader) list(v lenient.Value) []Component {
	if v.Present() && v.Kind != lenient.Array {
		r.failf("%q is not an array", v.Name)
		return nil
	}
	return r.components(v.Items)
}

// scalar reads a member that may be absent.
func (r *reader) scalar(v lenient.Value) string {
	if v.Present() && !v.IsScalar() {
		r.failf("%q is not a string, a number or a switch", v.Name)
	}
	return v.Text
}

// words is scalar where an array of one may stand for its element.
func (r *reader) words(v lenient.Value) string {
	inner := v.Unwrap()
	inner.Name = v.Name
	return r.scalar(inner)
}

func (r *reader) style(object lenient.Value) Style {
	style := Style{
		Color:     r.color(object.Get("color")),
		Insertion: r.words(object.Get("insertion")),
		Click:     r.click(object.Get("clickEvent")),
		Hover:     r.hover(object.Get("hoverEvent")),
	}
	for i, state := range style.switches() {
		*state = r.state(object.Get(switchNames[i]))
	}
	return style
}

func (r *reader) state(v lenient.Value) Switch {
	switch {
	case !v.Present():
		return Inherited
	case strings.EqualFold(r.words(v), "true"):
		return On
	}
	return Off
}

func (r *reader) color(v lenient.Value) Color {
	if v.Kind == lenient.Switch || v.Kind == lenient.Array || v.Kind == lenient.Object {
		r.failf(`"color" is not a name`)
	}
	if !slices.Contains(colorNames, Color(v.Text)) {
		return ""
	}
	return Color(v.Text)
}

func (r *reader) action(event lenient.Value) string {
	if event.Present() && event.Kind != lenient.Object {
		r.failf("%q is not an object", event.Name)
	}
	return r.scalar(event.Get("action"))
}

func (r *reader) click(event lenient.Value) *Click {
	action := ClickAction(r.action(event))
	value := r.scalar(event.Get("value"))
	if !event.Get("value").Present() || !slices.Contains(clickActions, action) {
		return nil
	}
	return &Click{Action: action, Value: value}
}

func (r *reader) hover(event lenient.Value) *Hover {
	action := HoverAction(r.action(event))
	if event.Get("value").Empty() {
		return nil
	}
	value := r.component(event.Get("value")) // it must be valid even if it is dropped
	if !slices.Contains(hoverActions, action) {
		return nil
	}
	return &Hover{Action: action, Value: value}
}
