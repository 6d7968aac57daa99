package packet

import (
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"mc47/internal/net/wire"
	"mc47/internal/text"
)

// Chat is a text component as JSON.
type Chat string

// ChatOf encodes a component.
func ChatOf(component text.Component) Chat { return Chat(component.JSON()) }

func (t *Chat) fields(c *wire.Codec) { chatField(c, (*string)(t), wire.MaxString) }

func chatField(c *wire.Codec, written *string, limit int) {
	c.String(written, limit)
	if !c.Strict() {
		return
	}
	_, err := text.Parse(*written)
	if err != nil && !errors.Is(err, text.ErrNone) {
		c.Fail(fmt.Errorf("the text %.80q: %w", *written, err))
	}
}

// Component reads the JSON.
func (t Chat) Component() (text.Component, error) { return text.Parse(string(t)) }

// Check returns why the JSON may not be sent as it is.
func (t Chat) Check() error {
	if len(t) > wire.MaxString || !utf8.ValidString(string(t)) {
		return fmt.Errorf("it is not UTF-8 of up to %d bytes", wire.MaxString)
	}
	component, err := t.Component()
	if err != nil {
		return err
	}
	if !json.Valid([]byte(t)) {
		return errors.New("it is not strict JSON")
	}
	return component.Check()
}

// Completions is S3A: the answer to a TabComplete.
type Completions struct{ Matches []string }

func (*Completions) ID() int32 { return 0x3A }
func (p *Completions) Fields(c *wire.Codec) {
	wire.List(c, &p.Matches, func(match *string) { c.String(match, wire.MaxString) })
}

// Title is S45.
type Title struct {
	Action                TitleAction
	Text                  Chat  `when:"HasText"`
	FadeIn, Stay, FadeOut int32 `when:"HasTimes"` // in ticks
}

// TitleAction is what a Title does.
type TitleAction int32

// The values of Title.Action.
const (
	ShowTitle TitleAction = iota
	SetSubtitle
	SetTitleTimes
	ClearTitle
	ResetTitle
)

func (p *Title) HasText() bool  { return p.Action == ShowTitle || p.Action == SetSubtitle }
func (p *Title) HasTimes() bool { return p.Action == SetTitleTimes }

func (*Title) ID() int32 { return 0x45 }
func (p *Title) Fields(c *wire.Codec) {
	wire.Enum(c, &p.Action, ResetTitle)
	switch {
	case p.HasText():
		p.Text.fields(c)
	case p.HasTimes():
		c.I32(&p.FadeIn)
		c.I32(&p.Stay)
		c.I32(&p.FadeOut)
	}
}
